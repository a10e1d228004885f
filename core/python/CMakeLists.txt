find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_native STABLE_ABI NB_SUPPRESS_WARNINGS native.cpp interruption.cpp request.cpp)
target_link_libraries(_native PRIVATE Rimando::rimando)
rimando_set_warnings(_native)
get_target_property(links _native LINK_LIBRARIES)
list(FILTER links INCLUDE REGEX ^nanobind)
foreach(target _native ${links})
  # Debian keeps a part of Python's headers where the pinned compiler does not look.
  target_compile_options(${target} PRIVATE "SHELL:-idirafter /usr/include")
endforeach()
set_target_properties(${links} PROPERTIES COMPILE_WARNING_AS_ERROR OFF)

rimando_install_binary(_native . python)
install(CODE "
  execute_process(COMMAND \"${Python_EXECUTABLE}\" \"${CMAKE_CURRENT_SOURCE_DIR}/isolate.py\"
    \"\${CMAKE_INSTALL_PREFIX}\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT python)
