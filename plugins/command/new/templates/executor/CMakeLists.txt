
rimando_add_plugin(example example.cpp)

expect(grid "closest-first +[1-9]" ablate ${config} --out run --overwrite)
