
rimando_add_plugin(example example.cpp)

expect(experiment "conll +[1-9]" experiment ${config} --out run)
expect(writing "[*] .Anna. .Sorrideva." resolve ${PROJECT_SOURCE_DIR}/story.txt --to example)
