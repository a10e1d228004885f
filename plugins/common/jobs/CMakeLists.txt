rimando_add_common(jobs events.cpp process.cpp schedule.cpp)
