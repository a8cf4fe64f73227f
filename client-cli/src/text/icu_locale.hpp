// A language of the catalogue as ICU knows it.
#pragma once

#include <unicode/errorcode.h>
#include <unicode/locid.h>

#include "sebaris/cli/text/language.hpp"

namespace sebaris::cli {

inline icu::Locale icu_locale(Language language) {
    icu::ErrorCode error;
    return icu::Locale::forLanguageTag(name_of(language), error);
}

}  // namespace sebaris::cli
