#pragma once

/// Compiles a function and all that it calls twice, and lets the loader pick. Plain x86-64 cannot count bits
/// or shift by a variable in one instruction; every processor since about 2013 can. Sanitizers start too late
/// for the loader's choice, Windows' loader makes none, and Clang cannot combine the two attributes.
#if defined(__x86_64__) && !defined(__clang__) && !defined(_WIN32) && !defined(__SANITIZE_ADDRESS__) && \
    !defined(__SANITIZE_THREAD__)
#define TILEWISE_FOR_EACH_CPU [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define TILEWISE_FOR_EACH_CPU [[gnu::flatten]]
#endif
