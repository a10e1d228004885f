
rimando_add_plugin(example example.cpp TABLE example.yaml)

expect(experiment "conll +[1-9]" experiment ${config} --out run)
