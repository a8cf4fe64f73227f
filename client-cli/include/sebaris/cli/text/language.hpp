// The languages of the catalogue, and the one that the client speaks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sebaris/rules/names.hpp"

namespace sebaris::cli {

/// A place in `catalogue()`. Every language but English is known only by its code, such as `ms`.
enum class Language : std::uint8_t { english };
Names names_of(Language);

/// Like the locale, the language belongs to the whole process.
Language language();
void set_language(Language language);

/// For a code or a locale, such as `zh-CN` or `pt_BR.UTF-8`: the language with that code, or else
/// the same language in the same script, or else in any script.
std::optional<Language> language_for(const std::string& locale);

/// A language whose own name is not ASCII needs a UTF-8 locale.
bool can_be_shown(Language language);

/// What `LC_ALL`, `LC_MESSAGES`, `LANG` and `LANGUAGE` ask for, if it can be shown. The locale need
/// not be installed.
Language language_of_locale();

/// What the language calls itself, such as `Bahasa Melayu`.
std::string own_name_of(Language language);
/// `English or Malay`, in the current language.
std::string list_languages();

}  // namespace sebaris::cli
