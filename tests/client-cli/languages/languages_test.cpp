// What a further language gets from nothing but its folder. The folders are beside this file.
#include <cstdlib>

#include <gmock/gmock.h>

#include "sebaris/cli/text/phrase.hpp"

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
    EXPECT_EQ(listed(names_of(Language{})), "en, ms, cs, pt-br");
    EXPECT_EQ(list_languages(), "English, Malay, Czech, or Portuguese (Brazil)");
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
    EXPECT_EQ(language_under("cs_CZ.UTF-8"), "cs");
    EXPECT_EQ(language_under("pt_BR.UTF-8"), "pt-br");
    EXPECT_EQ(language_under("pt_PT@euro"), "en");
}

}  // namespace
}  // namespace sebaris::cli
