#include "sebaris/cli/text/language.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <sstream>

#include <unicode/listformatter.h>

#include "sebaris/cli/environment.hpp"
#include "sebaris/cli/text/catalogue.hpp"
#include "sebaris/cli/text/phrase.hpp"
#include "sebaris/cli/text/plain.hpp"

#include "icu_locale.hpp"

namespace sebaris::cli {
namespace {

std::atomic<Language>& current_language() {
    static std::atomic<Language> current = Language::english;
    return current;
}

std::string_view stem_of(std::string_view code) {
    return code.substr(0, code.find('-'));
}

/// The script that a code names or implies: `Hans` for `zh-cn`.
std::string script_of(std::string_view code) {
    icu::ErrorCode error;
    icu::Locale locale = icu::Locale::forLanguageTag(code, error);
    locale.addLikelySubtags(error);
    return locale.getScript();
}

}  // namespace

Names names_of(Language /*unused*/) {
    static const auto codes = [] {
        std::vector<std::string_view> all(catalogue().size());
        std::ranges::transform(catalogue(), all.begin(), &Translation::code);
        return all;
    }();
    return codes;
}

Language language() {
    return current_language();
}

void set_language(Language language) {
    current_language() = language;
}

std::optional<Language> language_for(const std::string& locale) {
    std::string code = lowered(locale.substr(0, locale.find_first_of(".@")));
    std::ranges::replace(code, '_', '-');
    if (const auto exact = from_name<Language>(code)) return exact;

    std::optional<Language> in_another_script;
    for (const Language each : values_of<Language>()) {
        if (stem_of(name_of(each)) != stem_of(code)) continue;
        if (script_of(name_of(each)) == script_of(code)) return each;
        if (!in_another_script) in_another_script = each;
    }
    return in_another_script;
}

bool can_be_shown(Language language) {
    const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
    return is_locale_unicode() || std::ranges::all_of(own_name_of(language), is_ascii);
}

Language language_of_locale() {
    // As in gettext, the list in LANGUAGE comes first, except in the C locale.
    const std::string locale = locale_for("LC_MESSAGES");
    if (locale == "C" || locale == "POSIX") return Language::english;

    std::istringstream wishes(environment("LANGUAGE").value_or("") + ":" + locale);
    for (std::string wish; std::getline(wishes, wish, ':');) {
        const auto known = language_for(wish);
        if (known && can_be_shown(*known)) return *known;
    }
    return Language::english;
}

std::string own_name_of(Language language) {
    const std::string name = phrase_in(language, "language.name").value_or("");
    return phrase_in(language, "language_entry", {{"name", name}}).value_or(name);
}

std::string list_languages() {
    const icu::Locale locale = icu_locale(language());
    std::vector<icu::UnicodeString> names;
    for (const Language each : values_of<Language>()) {
        icu_locale(each).getDisplayName(locale, names.emplace_back());
    }

    icu::ErrorCode error;
    const std::unique_ptr<icu::ListFormatter> formatter(
        icu::ListFormatter::createInstance(locale, ULISTFMT_TYPE_OR, ULISTFMT_WIDTH_WIDE, error));
    if (error.isFailure() != 0) return sebaris::listed(names_of(Language{}));

    icu::UnicodeString list;
    std::string text;
    formatter->format(names.data(), static_cast<std::int32_t>(names.size()), list, error);
    return list.toUTF8String(text);
}

}  // namespace sebaris::cli
