#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/// Arithmetic on several 16-bit integers at once. Every kind gives the same results, and wraps round in the
/// same way where it overflows. `Sums` holds `count` integers; a `Total` is one 32-bit sum, kept in parts.
namespace tilewise {

/// The same address, which the compiler must now keep in one register. GCC would otherwise work out, and
/// spill, the address of each part of a row.
[[gnu::always_inline]] inline const std::int16_t* in_register(const std::int16_t* row) {
#if defined(__x86_64__)
    asm("" : "+r"(row));
#endif
    return row;
}

struct PlainLanes {
    static constexpr int count = 32;
    using Sums = std::array<std::int16_t, count>;
    using Total = std::uint32_t;

    static void load(Sums& sums, const std::int16_t* __restrict row) {
        std::copy_n(row, count, sums.begin());
    }
    static void add(Sums& sums, const std::int16_t* __restrict row) {
        for (int lane = 0; lane < count; ++lane)
            sums[lane] = static_cast<std::int16_t>(sums[lane] + row[lane]);
    }
    static void subtract(Sums& sums, const std::int16_t* __restrict row) {
        for (int lane = 0; lane < count; ++lane)
            sums[lane] = static_cast<std::int16_t>(sums[lane] - row[lane]);
    }
    /// Adds each positive sum times its weight.
    static void weigh(Total& total, const Sums& sums, const std::int16_t* weights) {
        Total part = 0;
        for (int lane = 0; lane < count; ++lane)
            part += static_cast<Total>(std::max<std::int16_t>(sums[lane], 0) * weights[lane]);
        total += part;
    }
    static std::int32_t difference(const Total& gained, const Total& lost) {
        return static_cast<std::int32_t>(gained - lost);
    }
};

#if defined(__x86_64__)

/// Marks a function that uses VectorLanes. It may be called only if has_vector_lanes().
#define TILEWISE_VECTOR_CODE [[gnu::target("avx2")]]

inline bool has_vector_lanes() {
    return __builtin_cpu_supports("avx2") != 0;
}

// NOLINTBEGIN(portability-simd-intrinsics)
struct VectorLanes {
    static constexpr int count = 16;
    struct Sums {
        __m256i bits;
    };
    using Total = Sums;

    TILEWISE_VECTOR_CODE static __m256i read(const std::int16_t* row) {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(row));
    }
    TILEWISE_VECTOR_CODE static void load(Sums& sums, const std::int16_t* row) { sums.bits = read(row); }
    TILEWISE_VECTOR_CODE static void add(Sums& sums, const std::int16_t* row) {
        sums.bits = _mm256_add_epi16(sums.bits, read(row));
        asm("" : "+x"(sums.bits));  // Regrouping a run of these would need more registers than there are.
    }
    TILEWISE_VECTOR_CODE static void subtract(Sums& sums, const std::int16_t* row) {
        sums.bits = _mm256_sub_epi16(sums.bits, read(row));
    }
    TILEWISE_VECTOR_CODE static void weigh(Total& total, const Sums& sums, const std::int16_t* weights) {
        const __m256i positive = _mm256_max_epi16(sums.bits, _mm256_setzero_si256());
        total.bits = _mm256_add_epi32(total.bits, _mm256_madd_epi16(positive, read(weights)));
        asm("" : "+x"(total.bits));
    }
    TILEWISE_VECTOR_CODE static std::int32_t difference(const Total& gained, const Total& lost) {
        const __m256i eight = _mm256_sub_epi32(gained.bits, lost.bits);
        const __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
        const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 1)));
    }
};
// NOLINTEND(portability-simd-intrinsics)

#elif defined(__wasm_simd128__)

#define TILEWISE_VECTOR_CODE

inline bool has_vector_lanes() {
    return true;
}

struct VectorLanes {
    static constexpr int count = 8;
    struct Sums {
        v128_t bits;
    };
    using Total = Sums;

    static void load(Sums& sums, const std::int16_t* row) { sums.bits = wasm_v128_load(row); }
    static void add(Sums& sums, const std::int16_t* row) {
        sums.bits = wasm_i16x8_add(sums.bits, wasm_v128_load(row));
    }
    static void subtract(Sums& sums, const std::int16_t* row) {
        sums.bits = wasm_i16x8_sub(sums.bits, wasm_v128_load(row));
    }
    static void weigh(Total& total, const Sums& sums, const std::int16_t* weights) {
        const v128_t positive = wasm_i16x8_max(sums.bits, wasm_i16x8_splat(0));
        total.bits = wasm_i32x4_add(total.bits, wasm_i32x4_dot_i16x8(positive, wasm_v128_load(weights)));
    }
    static std::int32_t difference(const Total& gained, const Total& lost) {
        const v128_t four = wasm_i32x4_sub(gained.bits, lost.bits);
        const v128_t two = wasm_i32x4_add(four, wasm_i32x4_shuffle(four, four, 2, 3, 0, 1));
        return wasm_i32x4_extract_lane(wasm_i32x4_add(two, wasm_i32x4_shuffle(two, two, 1, 0, 3, 2)), 0);
    }
};

#else

#define TILEWISE_VECTOR_CODE

inline bool has_vector_lanes() {
    return false;
}

using VectorLanes = PlainLanes;

#endif

}  // namespace tilewise
