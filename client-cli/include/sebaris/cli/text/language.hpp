// The languages of the catalogue, and the one that the client speaks.
#pragma once

#include <cstdint>
#include <string>

#include "sebaris/rules/names.hpp"

namespace sebaris::cli {

/// A place in `catalogue()`. Every language but English is known only by its code, such as `ms`.
enum class Language : std::uint8_t { english };
Names names_of(Language);

/// Like the locale, the language belongs to the whole process.
Language language();
void set_language(Language language);

/// What `LC_ALL`, `LC_MESSAGES`, `LANG` and `LANGUAGE` ask for. It need not be installed.
Language language_of_locale();

/// What the language calls itself, such as `Bahasa Melayu`.
std::string own_name_of(Language language);
/// `English or Malay`, in the current language.
std::string list_languages();

}  // namespace sebaris::cli
