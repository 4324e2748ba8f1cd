# The target clinch_cargo, which puts the files `static`, `shared` and `import` in `libraries`.

find_program(CLINCH_CARGO cargo HINTS ENV PATH PATHS "$ENV{HOME}/.cargo/bin" REQUIRED)
find_program(CLINCH_RUSTC rustc HINTS ENV PATH PATHS "$ENV{HOME}/.cargo/bin" REQUIRED)

set(rust_target "${CLINCH_RUST_TARGET}")
if(NOT rust_target)
  if(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Set CLINCH_RUST_TARGET to Rust's name for the target, from `rustup target list`.")
  endif()
  execute_process(COMMAND "${CLINCH_RUSTC}" --print host-tuple
    OUTPUT_VARIABLE rust_target OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endif()

# rustc knows which system libraries a static link needs.
file(WRITE "${PROJECT_BINARY_DIR}/empty.rs" "")
execute_process(
  COMMAND "${CLINCH_RUSTC}" --target ${rust_target} --crate-type staticlib --print native-static-libs empty.rs -o empty.a
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" ERROR_VARIABLE notes)
file(REMOVE "${PROJECT_BINARY_DIR}/empty.rs" "${PROJECT_BINARY_DIR}/empty.a")
if(NOT notes MATCHES "native-static-libs: ([^\r\n]*)")
  message(FATAL_ERROR "rustc cannot build for ${rust_target}:\n${notes}")
endif()
string(REPLACE " " ";" system_libraries "${CMAKE_MATCH_1}")
list(FILTER system_libraries EXCLUDE REGEX "^/defaultlib:")

set(static ${CMAKE_STATIC_LIBRARY_PREFIX}clinch${CMAKE_STATIC_LIBRARY_SUFFIX})
set(import "")
set(soname "")
set(rustc_flags "")
if(WIN32)
  set(cargo_shared clinch.dll)
  set(import ${CMAKE_IMPORT_LIBRARY_PREFIX}clinch.dll${CMAKE_STATIC_LIBRARY_SUFFIX})
  set(shared ${cargo_shared})
elseif(APPLE)
  set(cargo_shared libclinch.dylib)
  set(shared libclinch.${PROJECT_VERSION_MAJOR}.dylib)
  set(soname @rpath/${shared})
  set(rustc_flags -Clink-arg=-Wl,-install_name,${soname})
else()
  set(cargo_shared libclinch.so)
  set(shared ${cargo_shared})
  if(NOT ANDROID)
    string(APPEND shared .${PROJECT_VERSION_MAJOR})
  endif()
  set(soname ${shared})
  # Set here and not in build.rs: nothing in cargo's own folder has this name, so a program that
  # was linked there would not start.
  set(rustc_flags -Clink-arg=-Wl,-soname,${soname})
endif()
if(CMAKE_CROSSCOMPILING AND NOT MSVC)
  list(APPEND rustc_flags "-Clinker=${CMAKE_C_COMPILER}")
  if(CMAKE_C_COMPILER_TARGET)
    list(APPEND rustc_flags -Clink-arg=--target=${CMAKE_C_COMPILER_TARGET})
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND rustc_flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
  endif()
endif()

set(cargo_folder "$ENV{CARGO_TARGET_DIR}")
if(NOT cargo_folder)
  set(cargo_folder "${PROJECT_BINARY_DIR}/cargo")
endif()
set(CLINCH_CARGO_TARGET_DIR "${cargo_folder}" CACHE STRING "Where cargo builds")
get_filename_component(cargo_folder "${CLINCH_CARGO_TARGET_DIR}" ABSOLUTE)

set(built "${cargo_folder}/${rust_target}/release")
set(libraries "${PROJECT_BINARY_DIR}/lib")
set(archives ${static} ${import})
list(TRANSFORM archives PREPEND "${libraries}/")
file(MAKE_DIRECTORY "${libraries}")

find_program(CLINCH_SH sh)
if(APPLE OR MSVC OR NOT CLINCH_SH OR NOT CMAKE_OBJCOPY)
  message(NOTICE "clinch: ${static} will export Rust's runtime, since hiding it takes sh and GNU binutils.")
  set(copy_static "${CMAKE_COMMAND}" -E copy_if_different)
else()
  set(copy_static "${CMAKE_COMMAND}" -E env "LD=${CMAKE_LINKER}" "NM=${CMAKE_NM}" "OBJCOPY=${CMAKE_OBJCOPY}"
    "AR=${CMAKE_AR}" "${CLINCH_SH}" "${PROJECT_SOURCE_DIR}/cmake/hide-runtime.sh")
endif()
set(copy_import "")
if(import)
  set(copy_import COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${import}" "${libraries}")
endif()

# Leaving out the rlib lets cargo optimise at link time, and keep only what clinch uses of std.
add_custom_target(clinch_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env "RUSTC=${CLINCH_RUSTC}"
    "${CLINCH_CARGO}" rustc --locked --release --lib --crate-type cdylib,staticlib
    --target ${rust_target} --target-dir "${cargo_folder}" -- ${rustc_flags}
  COMMAND ${copy_static} "${built}/${static}" "${libraries}/${static}"
  ${copy_import}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${cargo_shared}" "${libraries}/${shared}"
  BYPRODUCTS ${archives} "${libraries}/${shared}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
