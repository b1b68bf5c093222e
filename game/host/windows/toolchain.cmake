# Cross-builds for 64-bit Windows with Debian's MinGW-w64.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(TILEWISE_HOST windows)

# Every processor since about 2009 can count bits. GCC cannot align the stack for AVX here, and a folder's
# unit has more sections than a plain object file holds.
set(CMAKE_CXX_FLAGS_INIT "-march=x86-64-v2 -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj")
# No runtime need be installed, and the stack is as large as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-static")
