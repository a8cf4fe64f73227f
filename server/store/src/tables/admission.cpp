#include "tables/admission.hpp"

namespace sebaris::store {
namespace {

using domain::Refusal;
using domain::Registration;

domain::Policy policy_in(Row& row) {
    domain::Policy policy;
    row.read(policy.registration, policy.chat);
    return policy;
}

/// `is_good` is asked only where an invitation is needed and one was given.
std::optional<Refusal> judge(Connection& db, const std::string& invite, const auto& is_good) {
    const Registration registration = read_policy(db).registration;
    if (registration == Registration::open) return std::nullopt;
    if (registration == Registration::closed) return Refusal::registration_closed;

    if (invite.empty()) return Refusal::invite_required;
    return is_good() ? std::nullopt : std::optional(Refusal::bad_invite);
}

}  // namespace

domain::Policy read_policy(Connection& db) {
    const auto policy = db.query("SELECT registration, chat FROM policy").one(policy_in);
    if (!policy) throw DamagedRow("no policy");
    return *policy;
}

std::optional<Refusal> objection_to_admitting(Connection& db, const std::string& invite,
                                              domain::WallTime now) {
    constexpr Sql sql =
        "SELECT 1 FROM invites WHERE code = $1 AND uses_left > 0 AND expires_at > $2";
    return judge(db, invite, [&] { return db.query(sql, invite, now).exists(); });
}

std::optional<Refusal> admit(Connection& db, const std::string& invite, domain::WallTime now) {
    constexpr Sql sql = R"(UPDATE invites SET uses_left = uses_left - 1
                           WHERE code = $1 AND uses_left > 0 AND expires_at > $2)";
    return judge(db, invite, [&] { return db.execute(sql, invite, now); });
}

std::optional<domain::Millis> count_attempt(Connection& db, const std::string& key, app::Pace pace,
                                            domain::Instant now) {
    constexpr Sql take = R"(
        INSERT INTO attempts (name, whole) VALUES ($1, $2 + $3) ON CONFLICT (name)
        DO UPDATE SET whole = CASE WHEN attempts.whole > $2 THEN attempts.whole ELSE $2 END + $3
        WHERE attempts.whole <= $4)";

    const domain::Instant latest = now + (pace.burst - 1) * pace.interval;
    if (db.execute(take, key, now, pace.interval.count(), latest)) return std::nullopt;

    constexpr Sql whole = "SELECT whole FROM attempts WHERE name = $1";
    return db.query(whole, key).one<domain::Instant>().value() - latest;
}

void forget_attempt(Connection& db, const std::string& key, app::Pace pace) {
    db.execute("UPDATE attempts SET whole = whole - $2 WHERE name = $1", key,
               pace.interval.count());
}

}  // namespace sebaris::store
