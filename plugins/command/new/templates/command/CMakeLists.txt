
rimando_add_plugin(example example.cpp)

expect(experiment "conll +[1-9]" experiment ${config} --out run)
expect(counting "story: 2 entities" example ${PROJECT_SOURCE_DIR}/story.txt)
