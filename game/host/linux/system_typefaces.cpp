#include "game/host/linux/system_typefaces.h"

#ifdef TILEWISE_HAS_FONTCONFIG

#include <fontconfig/fontconfig.h>

#include "solver/support/owned.h"

namespace tilewise {

std::optional<TypefaceFile> SystemTypefaces::find(char32_t letter, bool bold) {
    using FontPattern = Owned<FcPattern, FcPatternDestroy>;
    if (!config_) {
        FcConfig* const loaded = FcInitLoadConfigAndFonts();
        if (loaded == nullptr) return std::nullopt;
        config_.reset(loaded, FcConfigDestroy);
    }
    const Owned<FcCharSet, FcCharSetDestroy> letters(FcCharSetCreate());
    const FontPattern wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:scalable=true:color=false")));
    if (!letters || !wanted) return std::nullopt;
    FcCharSetAddChar(letters.get(), letter);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, letters.get());
    FcPatternAddInteger(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcConfigSubstitute(config_.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    // The best match alone will not do: fontconfig ranks being plain and scalable above having the letter.
    FcResult result{};
    const Owned<FcFontSet, FcFontSetDestroy> ranked(
        FcFontSort(config_.get(), wanted.get(), FcFalse, nullptr, &result));
    for (int rank = 0; ranked && rank < ranked->nfont; ++rank) {
        const FcPattern* const face = ranked->fonts[rank];
        FcCharSet* its_letters = nullptr;
        FcBool is_outline = FcFalse;
        FcChar8* file = nullptr;
        int index = 0;
        FcPatternGetCharSet(face, FC_CHARSET, 0, &its_letters);
        FcPatternGetBool(face, FC_OUTLINE, 0, &is_outline);
        FcPatternGetString(face, FC_FILE, 0, &file);
        FcPatternGetInteger(face, FC_INDEX, 0, &index);
        if (is_outline == FcTrue && file != nullptr && FcCharSetHasChar(its_letters, letter) == FcTrue)
            return TypefaceFile{reinterpret_cast<const char*>(file), index};
    }
    return std::nullopt;
}

}  // namespace tilewise

#else

std::optional<tilewise::TypefaceFile> tilewise::SystemTypefaces::find(char32_t /*letter*/, bool /*bold*/) {
    return std::nullopt;
}

#endif
