#include "sebaris/accounts/sql/admission.hpp"

#include "sebaris/accounts/refusals.hpp"

namespace sebaris::server::accounts::sql {
namespace {

using domain::Registration;

domain::Policy policy_in(Row& row) {
    domain::Policy policy;
    row.read(policy.registration, policy.chat, policy.guests, policy.house_bots,
             policy.members_only, policy.name, policy.announcement, policy.tournaments_by);
    return policy;
}

/// `is_good` is asked only where an invitation is needed and one was given.
std::optional<Refusal> judge(Connection& db, const std::string& invite, const auto& is_good) {
    const Registration registration = read_policy(db).registration_in_force();
    if (registration == Registration::open) return std::nullopt;
    if (registration == Registration::closed) return refusal::registration_closed;

    if (invite.empty()) return refusal::invite_required;
    return is_good() ? std::nullopt : std::optional(refusal::bad_invite);
}

}  // namespace

domain::Policy read_policy(Connection& db) {
    constexpr Sql sql = R"(
        SELECT registration, chat, guests, house_bots, members_only, name, announcement,
               tournaments_by
        FROM policy)";
    const auto policy = db.query(sql).one(policy_in);
    if (!policy) throw DamagedRow("no policy");
    return *policy;
}

std::optional<Refusal> objection_to_registering(Connection& db, const std::string& invite,
                                                WallTime now) {
    constexpr Sql sql =
        "SELECT 1 FROM invites WHERE code = $1 AND uses_left > 0 AND expires_at > $2";
    return judge(db, invite, [&] { return db.query(sql, invite, now).exists(); });
}

std::optional<Refusal> admit(Connection& db, const std::string& invite, WallTime now) {
    constexpr Sql sql = R"(UPDATE invites SET uses_left = uses_left - 1
                           WHERE code = $1 AND uses_left > 0 AND expires_at > $2)";
    return judge(db, invite, [&] { return db.execute(sql, invite, now); });
}

std::optional<Millis> take_attempt(Connection& db, const std::string& key, const Rate& rate,
                                   Instant now) {
    constexpr Sql take = R"(
        INSERT INTO attempts (name, whole) VALUES ($1, $2 + $3) ON CONFLICT (name)
        DO UPDATE SET whole = CASE WHEN attempts.whole > $2 THEN attempts.whole ELSE $2 END + $3
        WHERE attempts.whole <= $4)";

    const Instant latest = now + (rate.burst - 1) * rate.interval;
    if (db.execute(take, key, now, rate.interval.count(), latest)) return std::nullopt;

    constexpr Sql whole = "SELECT whole FROM attempts WHERE name = $1";
    return db.query(whole, key).one<Instant>().value() - latest;
}

void return_attempt(Connection& db, const std::string& key, const Rate& rate) {
    db.execute("UPDATE attempts SET whole = whole - $2 WHERE name = $1", key,
               rate.interval.count());
}

}  // namespace sebaris::server::accounts::sql
