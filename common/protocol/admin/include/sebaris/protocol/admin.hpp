// The messages of the host's page: players, points, settings, invitations and the log.
#pragma once

#include "sebaris/protocol/points.hpp"
#include "sebaris/protocol/role.hpp"

namespace sebaris::protocol {

SEBARIS_ENUM(RegistrationPolicy, open, invite, closed)

struct DayCounts {
    std::string day;
    std::int64_t accounts = 0;
    std::int64_t games = 0;
};
SEBARIS_FIELDS(DayCounts, (), (day, accounts, games))

struct RefusalCount {
    std::string code;
    std::int64_t count = 0;
};
SEBARIS_FIELDS(RefusalCount, (), (code, count))

struct BackupState {
    bool downloadable = false;
    bool scheduled = false;
    std::optional<std::string> last_at;
};
SEBARIS_FIELDS(BackupState, (), (downloadable, scheduled, last_at))

struct Overview {
    std::int64_t online = 0;
    std::vector<std::string> online_names;
    std::int64_t accounts = 0;
    std::int64_t open_reports = 0;
    std::vector<DayCounts> days;
    BackupState backup;
    std::vector<RefusalCount> refusals;
    std::string refusals_since;
};
SEBARIS_FIELDS(Overview, (),
               (online, online_names, accounts, open_reports, days, backup, refusals,
                refusals_since))

struct ManagedPlayer {
    std::string name;
    Role role = Role::player;
    bool guest = false;
    bool bot = false;
    bool pupil = false;
    bool banned = false;
    std::optional<std::string> muted_until;
    std::int64_t points = 0;
    std::string created_at;
    std::string last_seen_at;
};
SEBARIS_FIELDS(ManagedPlayer, (),
               (name, role, guest, bot, pupil, banned, muted_until, points, created_at,
                last_seen_at))

struct ManagedPlayers {
    std::vector<ManagedPlayer> players;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(ManagedPlayers, (), (players, next))

struct BanRequest {
    std::optional<std::string> reason;
};
SEBARIS_FIELDS(BanRequest, (), (reason))

struct MuteRequest {
    std::optional<int> minutes;
    std::optional<std::string> reason;
};
SEBARIS_FIELDS(MuteRequest, (), (minutes, reason))

struct RenameRequest {
    std::string name;
    std::optional<bool> reserve;
};
SEBARIS_FIELDS(RenameRequest, (), (name, reserve))

struct RoleRequest {
    Role role = Role::player;
};
SEBARIS_FIELDS(RoleRequest, (), (role))

struct MadePassword {
    std::string password;
};
SEBARIS_FIELDS(MadePassword, (), (password))

struct ManagedResults {
    std::vector<ExportedResult> results;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(ManagedResults, (), (results, next))

struct Earner {
    std::string name;
    std::int64_t points = 0;
    std::int64_t wins = 0;
    std::int64_t points_per_minute = 0;
};
SEBARIS_FIELDS(Earner, (), (name, points, wins, points_per_minute))

struct Earners {
    std::vector<Earner> players;
};
SEBARIS_FIELDS(Earners, (), (players))

struct ReservedNames {
    std::vector<std::string> names;
};
SEBARIS_FIELDS(ReservedNames, (), (names))

struct ServerSettings {
    std::string name;
    std::string announcement;
    RegistrationPolicy registration = RegistrationPolicy::open;
    bool chat = false;
    bool guests = false;
    bool house_bots = false;
    bool members_only = false;
    bool house_bots_available = false;
    TournamentMaker tournaments_by = TournamentMaker::anyone;
};
SEBARIS_FIELDS(ServerSettings, (),
               (name, announcement, registration, chat, guests, house_bots, members_only,
                house_bots_available, tournaments_by))

struct SettingsChange {
    std::optional<std::string> name;
    std::optional<std::string> announcement;
    std::optional<RegistrationPolicy> registration;
    std::optional<bool> chat;
    std::optional<bool> guests;
    std::optional<bool> house_bots;
    std::optional<bool> members_only;
    std::optional<TournamentMaker> tournaments_by;
};
SEBARIS_FIELDS(SettingsChange, (),
               (name, announcement, registration, chat, guests, house_bots, members_only,
                tournaments_by))

struct InviteRequest {
    std::optional<int> uses;
    std::optional<int> days;
};
SEBARIS_FIELDS(InviteRequest, (), (uses, days))

struct Invite {
    std::string code;
    int uses_left = 0;
    std::string expires_at;
};
SEBARIS_FIELDS(Invite, (), (code, uses_left, expires_at))

struct Invites {
    std::vector<Invite> invites;
};
SEBARIS_FIELDS(Invites, (), (invites))

struct LoggedAction {
    std::string at;
    std::optional<std::string> by;
    std::string action;
    std::string subject;
    std::string detail;
    std::string summary;
};
SEBARIS_FIELDS(LoggedAction, (), (at, by, action, subject, detail, summary))

struct ActionLog {
    std::vector<LoggedAction> actions;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(ActionLog, (), (actions, next))

}  // namespace sebaris::protocol
