// Text that exists in both of the client's languages.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "sebaris/rules/names.hpp"

namespace sebaris::cli {

enum class Language : std::uint8_t { english, malay };
Names names_of(Language);

/// Like the locale, the language belongs to the whole process.
Language language();
void set_language(Language language);

/// What `LC_ALL`, `LC_MESSAGES`, `LANG` and `LANGUAGE` ask for. It need not be installed.
Language language_of_locale();

/// Puts one of `fillings` in place of each `{}`.
std::string fill(std::string_view pattern, std::initializer_list<std::string> fillings);

/// A phrase does not compile unless both languages have `Blanks` blanks and the caller fills all.
template <std::size_t Blanks = 0>
class Phrase {
public:
    consteval Phrase(std::string_view english, std::string_view malay)
        : english_(english), malay_(malay) {
        if (blanks_in(english) != Blanks || blanks_in(malay) != Blanks) wrong_number_of_blanks();
    }

    constexpr std::string_view in(Language wanted) const {
        return wanted == Language::malay ? malay_ : english_;
    }

    template <typename... Fillings>
        requires(sizeof...(Fillings) == Blanks)
    std::string operator()(const Fillings&... fillings) const {
        return fill(in(language()), {spelled(fillings)...});
    }

private:
    /// Not `constexpr`, so a call to it stops the compiler.
    static void wrong_number_of_blanks() {}

    static consteval std::size_t blanks_in(std::string_view text) {
        std::size_t count = 0;
        for (auto at = text.find("{}"); at != std::string_view::npos;
             at = text.find("{}", at + 2)) {
            ++count;
        }
        return count;
    }

    static std::string spelled(std::string_view text) { return std::string(text); }
    static std::string spelled(std::integral auto number) { return std::to_string(number); }

    std::string_view english_;
    std::string_view malay_;
};

}  // namespace sebaris::cli
