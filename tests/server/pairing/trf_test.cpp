#include "sebaris/pairing/trf.hpp"

#include <gmock/gmock.h>

#include "notation.hpp"

namespace sebaris::pairing {
namespace {

std::vector<std::string> records_of(const std::string& file) {
    std::vector<std::string> records;
    std::istringstream lines(file);
    for (std::string line; std::getline(lines, line, '\r'); lines.ignore())
        records.push_back(line);
    return records;
}

/// Each player's record from its points on, which begin in column 81.
std::vector<std::string> results_of(const History& history, std::size_t planned_rounds = 0) {
    const TrfDetails details{.player_names = std::vector<std::string>(history.entrants.size()),
                             .planned_rounds = planned_rounds};

    std::vector<std::string> results;
    for (const std::string& record : records_of(write_trf(history, details))) {
        if (record.starts_with("001")) results.push_back(record.substr(80));
    }
    return results;
}

TEST(Trf, NumbersPlayersBySeedAndKeepsTheColumns) {
    using namespace std::chrono_literals;
    History history = history_of(Format::swiss, 2, {"a>b"});
    history.entrants = {{987}, {1500}};
    const TrfDetails details{.name = "Friday\r\n001 cup",
                             .player_names = {"ana", "Zoë\nwith a name that is too long to fit"},
                             .planned_rounds = 5,
                             .started_on = 2027y / 1 / 8};

    const std::string unknown(28, ' ');
    EXPECT_THAT(records_of(write_trf(history, details)),
                testing::ElementsAre("012 Friday  001 cup", "042 2027/01/08", "062 2",
                                     "092 Individual: Swiss System", "XXR 5", "XXC white1",
                                     "001    1      Zoë with a name that is too long  1500" +
                                         unknown + " 0.0    2     2 b 0",
                                     "001    2      ana                                987" +
                                         unknown + " 1.0    1     1 w 1"));
}

TEST(Trf, MarksByesForfeitsAbsencesAndGamesThatGoOn) {
    History history = history_of(Format::swiss, 4, {"a+b c! d", "a=c b0d", "ad"});
    history.entrants[player('b')].is_active = false;
    EXPECT_THAT(results_of(history, 4),
                testing::ElementsAre(" 1.5    1     2 w +     3 w =          ",
                                     " 0.0    4     1 b -     4 w -  0000 - Z  0000 - Z",
                                     " 1.5    2  0000 - F     1 b =  0000 - Z",
                                     " 1.0    3  0000 - U     2 b -          "));
}

TEST(Trf, WritesADoubleRoundAsTwo) {
    History history = history_of(Format::swiss, 3, {"a>b b=a c"});
    history.is_double = true;
    EXPECT_THAT(results_of(history), testing::ElementsAre(" 1.5    1     2 w 1     2 b =",
                                                          " 0.5    3     1 b 0     1 w =",
                                                          " 1.0    2  0000 - U  0000 - Z"));
}

TEST(Trf, SortsAnArenasGamesIntoRounds) {
    EXPECT_THAT(
        results_of(history_of(Format::arena, 3, {"a>b", "c<a"})),
        testing::ElementsAre(" 2.0    1     2 w 1     3 b 1", " 0.0    2     1 b 0  0000 - Z",
                             " 0.0    2  0000 - Z     1 w 0"));
}

}  // namespace
}  // namespace sebaris::pairing
