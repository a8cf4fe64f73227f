#include "sebaris/cli/text/phrase.hpp"

#include <algorithm>
#include <mutex>

#include <unicode/decimfmt.h>
#include <unicode/msgfmt.h>

#include "sebaris/cli/text/catalogue.hpp"
#include "sebaris/cli/text/plain.hpp"

#include "icu_locale.hpp"

namespace sebaris::cli {
namespace {

/// Writes 1200 and not 1,200, since players type back the numbers that they read.
class PlainDigits : public icu::SimpleNumberFormatFactory {
public:
    using SimpleNumberFormatFactory::SimpleNumberFormatFactory;

    icu::NumberFormat* createFormat(const icu::Locale&, UNumberFormatStyle) override {
        icu::ErrorCode error;
        return new icu::DecimalFormat("0", {icu::Locale::getRoot(), error}, error);
    }
};

/// A message takes its format of numbers from ICU's registry, which owns what it is given.
void register_plain_digits() {
    icu::ErrorCode error;
    for (const Language each : values_of<Language>()) {
        icu::NumberFormat::registerFactory(new PlainDigits(icu_locale(each)), error);
    }
}

icu::Formattable value_for_icu(const Filling& filling) {
    if (const auto* number = std::get_if<std::int64_t>(&filling.value)) return *number;
    // Broken UTF-8 is mended as in all other text that the client prints.
    return icu::UnicodeString::fromUTF8(
        encoded(decoded(std::get<std::string_view>(filling.value))));
}

std::optional<std::string> translate(Language language, std::string_view key, Blanks blanks) {
    const auto entries = catalogue()[static_cast<std::size_t>(language)].entries;
    const auto entry = std::ranges::lower_bound(entries, key, {}, &CatalogueEntry::key);
    if (entry == entries.end() || entry->key != key) return std::nullopt;

    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const Blank& blank : blanks) {
        names.push_back(icu::UnicodeString::fromUTF8(blank.name));
        values.push_back(value_for_icu(blank.filling));
    }

    icu::ErrorCode error;
    icu::UnicodeString filled;
    icu::MessageFormat(icu::UnicodeString::fromUTF8(entry->pattern), icu_locale(language), error)
        .format(names.data(), values.data(), static_cast<std::int32_t>(names.size()), filled,
                error);
    if (error.isFailure() != 0) return std::nullopt;

    std::string text;
    return filled.toUTF8String(text);
}

}  // namespace

std::optional<std::string> phrase_in(Language wanted, std::string_view key, Blanks blanks) {
    static std::once_flag registered;
    std::call_once(registered, register_plain_digits);

    auto text = translate(wanted, key, blanks);
    return text ? text : translate(Language::english, key, blanks);
}

std::string format_phrase(std::string_view key, Blanks blanks) {
    return phrase_in(language(), key, blanks).value_or(std::string(key));
}

std::string format_member(std::string_view family, std::string_view member, Blanks blanks) {
    const std::string key = std::string(family) + "." + std::string(member);
    return phrase_in(language(), key, blanks).value_or(std::string(member));
}

}  // namespace sebaris::cli
