
rimando_add_plugin(example example.cpp)

expect(projection "[Mm]entions +[1-9]" project ${config} --out run)
