#include "plan.hpp"

#include <cstring>
#include <ctime>

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/seating.hpp"
#include "sebaris/text/tidy.hpp"

#include "limits.hpp"
#include "refusals.hpp"

namespace sebaris::server::tournaments {
namespace {

constexpr int usual_rounds = 5;
constexpr int usual_minutes = 60;
/// A device's clock may be this far behind.
constexpr Millis clock_slack = std::chrono::minutes(1);

constexpr Refusal bad_field(std::string_view sentence) {
    return {400, "bad_request", sentence};
}

/// RFC 3339, to the second.
std::optional<WallTime> parse_time(const std::string& text) {
    std::tm parts{};
    const char* rest = strptime(text.c_str(), "%Y-%m-%dT%H:%M:%S", &parts);
    if (rest == nullptr) return std::nullopt;

    if (*rest == '.') rest += 1 + std::strspn(rest + 1, "0123456789");
    rest = strptime(rest, "%z", &parts);
    if (rest != text.c_str() + text.size()) return std::nullopt;

    const std::chrono::seconds offset(parts.tm_gmtoff);
    const int day = parts.tm_mday;
    const std::chrono::seconds local(timegm(&parts));
    // The 30th of February has become a day in March.
    if (parts.tm_mday != day) return std::nullopt;
    return WallTime(local - offset);
}

bool is_within(std::optional<int> number, int least, std::int64_t most) {
    return !number || (*number >= least && *number <= most);
}

std::optional<Refusal> objection_to_format(const Plan& plan) {
    if (!is_within(plan.rounds, 1, limit::swiss_rounds)) {
        return bad_field(R"("rounds" must be from 1 to 30.)");
    }
    if (!is_within(plan.minutes, 1, limit::arena_minutes)) {
        return bad_field(R"("minutes" must be from 1 to 720.)");
    }
    if (!is_within(plan.round_break_s, 0, limit::round_break.count())) {
        return bad_field(R"("round_break_s" must be from 0 to 1209600.)");
    }
    if (plan.format != Format::arena) return std::nullopt;

    if (plan.is_double || plan.real_boards) {
        return bad_field(R"(An arena takes neither "double" nor "real_boards".)");
    }
    if (plan.terms.is_slow()) return bad_field("An arena takes no slow clock.");
    return std::nullopt;
}

}  // namespace

Result<std::string, Refusal> tournament_name(std::string_view typed) {
    std::string name = text::tidied(typed);
    if (!domain::is_one_line(name, limit::name_characters)) return refusal::invalid_tournament_name;
    return name;
}

Result<Plan, Refusal> plan_of(const protocol::NewTournament& asked, const Account& maker,
                              WallTime now) {
    if (maker.is_guest()) return refusal::account_required;
    const auto name = tournament_name(asked.name);
    if (!name) return name.error();

    Plan plan{.name = *name,
              .organiser = maker.id,
              .listed = asked.listed.value_or(true) && !asked.club,
              .whole_class = asked.whole_class.value_or(false),
              .weekly = asked.weekly.value_or(false),
              .format = asked.format,
              .is_double = asked.double_.value_or(false),
              .real_boards = asked.real_boards.value_or(false),
              .terms = games::terms_of(asked)};
    if (plan.format == Format::swiss) plan.rounds = asked.rounds.value_or(usual_rounds);
    if (plan.format == Format::arena) {
        plan.minutes = asked.minutes.value_or(usual_minutes);
    } else {
        plan.round_break_s = asked.round_break_s;
    }

    if (const auto refusal = games::objection_to_terms(maker, plan.terms)) return *refusal;
    if (const auto refusal = objection_to_format(plan)) return *refusal;

    if (asked.starts_at) {
        plan.starts_at = parse_time(*asked.starts_at);
        if (plan.starts_at < now - clock_slack || plan.starts_at > now + limit::planning_ahead) {
            return bad_field(R"("starts_at" must be a time such as 2027-03-14T09:30:00Z, )"
                             "within the coming year.");
        }
    }
    if (plan.weekly && !plan.starts_at) return refusal::weekly_without_hour;
    return plan;
}

}  // namespace sebaris::server::tournaments
