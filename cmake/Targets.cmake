# Adds every .cpp in the given folders to a target, so that a new file needs no edit to the build.
function(tilewise_sources target)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    target_sources(${target} PRIVATE ${sources})
endfunction()

# Holds the product's own source to strict warnings.
function(tilewise_warnings target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
        -Wno-missing-field-initializers # designated initialisers leave fields at their defaults
        # GCC 12 misfires inside std::string's operator+ and std::variant's destructor.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
        $<$<BOOL:${TILEWISE_STRICT}>:-Werror>)
endfunction()

function(tilewise_library target)
    add_library(${target} STATIC)
    tilewise_sources(${target} ${ARGN})
    tilewise_warnings(${target})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()
