#include "sebaris/cli/text/phrase.hpp"

#include <array>
#include <atomic>
#include <sstream>

#include "sebaris/cli/environment.hpp"

namespace sebaris::cli {
namespace {

std::atomic<Language>& current_language() {
    static std::atomic<Language> current = Language::english;
    return current;
}

}  // namespace

Names names_of(Language /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"en", "ms"});
    return names;
}

Language language() {
    return current_language();
}

void set_language(Language language) {
    current_language() = language;
}

Language language_of_locale() {
    // As in gettext, the list in LANGUAGE comes first, except in the C locale.
    const std::string locale = locale_for("LC_MESSAGES");
    if (locale == "C" || locale == "POSIX") return Language::english;

    std::istringstream wishes(environment("LANGUAGE").value_or("") + ":" + locale);
    for (std::string wish; std::getline(wishes, wish, ':');) {
        const std::string code = wish.substr(0, wish.find_first_of("_-.@"));
        if (const auto known = from_name<Language>(code)) return *known;
    }
    return Language::english;
}

std::string fill(std::string_view pattern, std::initializer_list<std::string> fillings) {
    std::string text;
    for (const std::string& filling : fillings) {
        const std::size_t blank = pattern.find("{}");
        text.append(pattern.substr(0, blank)).append(filling);
        pattern.remove_prefix(blank + 2);
    }
    return text.append(pattern);
}

}  // namespace sebaris::cli
