// What a further language gets from nothing but its folder. The folders are beside this file.
#include <cstdlib>

#include <gmock/gmock.h>

#include "sebaris/cli/text/phrase.hpp"

#include "../speaking.hpp"

namespace sebaris::cli {
namespace {

Language czech() {
    return from_name<Language>("cs").value();
}

// NOLINTBEGIN(concurrency-mt-unsafe): these tests have one thread.
std::string_view language_under(const char* locale) {
    ::unsetenv("LANGUAGE");
    ::setenv("LC_ALL", locale, 1);
    return name_of(language_of_locale());
}
// NOLINTEND(concurrency-mt-unsafe)

TEST(FurtherLanguage, IsListedAfterEnglishAndMalay) {
    EXPECT_EQ(listed(names_of(Language{})), "en, ms, cs, pt-br, zh-hans, zh-hant");
    EXPECT_EQ(list_languages(),
              "English, Malay, Czech, Portuguese (Brazil), Chinese (Simplified), or Chinese "
              "(Traditional)");
    EXPECT_EQ(own_name_of(czech()), "Čeština");
}

TEST(FurtherLanguage, HasItsOwnPluralsInPlainDigits) {
    EXPECT_EQ(phrase_in(czech(), "games", {{"count", 1}}), "1 hra");
    EXPECT_EQ(phrase_in(czech(), "games", {{"count", 3}}), "3 hry");
    EXPECT_EQ(phrase_in(czech(), "games", {{"count", 12'000}}), "12000 her");
}

TEST(FurtherLanguage, FallsBackToEnglishForAMissingEmptyOrBrokenPhrase) {
    EXPECT_EQ(phrase_in(from_name<Language>("pt-br").value(), "games", {{"count", 0}}), "0 games");
    EXPECT_EQ(phrase_in(czech(), "parting"), "Goodbye.");
    EXPECT_EQ(phrase_in(czech(), "greeting", {{"name", "ana"}}), "Hello, ana.");
}

TEST(FurtherLanguage, IsChosenByItsLocale) {
    const InUnicodeLocale locale;
    EXPECT_EQ(language_under("cs_CZ.UTF-8"), "cs");
    EXPECT_EQ(language_under("pt_BR.UTF-8"), "pt-br");
    EXPECT_EQ(language_under("pt_PT@euro"), "pt-br");
    EXPECT_EQ(language_under("fr_FR.UTF-8"), "en");
}

TEST(FurtherLanguage, IsChosenByTheScriptThatARegionImplies) {
    for (const char* code : {"zh", "zh-CN", "zh-Hans", "zh_SG.UTF-8", "zh-MY", "zh-Hans-HK"}) {
        EXPECT_EQ(name_of(language_for(code).value()), "zh-hans") << code;
    }
    EXPECT_EQ(name_of(language_for("zh_TW.UTF-8").value()), "zh-hant");
    EXPECT_EQ(language_for(""), std::nullopt);
}

TEST(FurtherLanguage, IsNotChosenByALocaleThatCannotShowIt) {
    EXPECT_EQ(language_under("zh_CN.GBK"), "en");
    EXPECT_EQ(language_under("ms_MY"), "ms");
}

}  // namespace
}  // namespace sebaris::cli
