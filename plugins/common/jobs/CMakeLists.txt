rimando_add_common(jobs events.cpp filter.cpp process.cpp schedule.cpp)
