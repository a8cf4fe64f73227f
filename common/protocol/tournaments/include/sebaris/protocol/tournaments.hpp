// The messages about tournaments: making and running one, its standings and its rounds.
#pragma once

#include "sebaris/protocol/games.hpp"

namespace sebaris::protocol {

SEBARIS_ENUM(TournamentFormat, swiss, round_robin, arena)
SEBARIS_ENUM(EntrantState, active, paused, absent, withdrawn, removed)
SEBARIS_ENUM(PairingResult, first, second, draw, bye, neither)

struct NewTournament : AskedTerms {
    std::string name;
    TournamentFormat format = TournamentFormat::swiss;
    std::optional<int> rounds;
    std::optional<bool> double_;
    std::optional<int> minutes;
    std::optional<int> round_break_s;
    std::optional<std::string> starts_at;
    std::optional<std::string> club;
    std::optional<bool> listed;
    std::optional<bool> whole_class;
    std::optional<bool> weekly;
    std::optional<bool> real_boards;
    std::optional<std::string> key;
};
SEBARIS_FIELDS(NewTournament, (AskedTerms),
               (name, format, rounds, double_, minutes, round_break_s, starts_at, club, listed,
                whole_class, weekly, real_boards, key))

struct MadeTournament {
    std::string id;
};
SEBARIS_FIELDS(MadeTournament, (), (id))

struct TournamentClub {
    std::string id;
    std::string name;
    bool class_ = false;
};
SEBARIS_FIELDS(TournamentClub, (), (id, name, class_))

struct TournamentSummary : Terms {
    std::string id;
    std::string name;
    TournamentFormat format = TournamentFormat::swiss;
    Status status = Status::waiting;
    int round = 0;
    std::optional<int> rounds;
    bool double_ = false;
    std::optional<int> minutes;
    std::optional<int> round_break_s;
    std::optional<std::string> starts_at;
    std::optional<std::string> ended_at;
    std::optional<TournamentClub> club;
    bool listed = false;
    bool weekly = false;
    bool real_boards = false;
    std::optional<std::string> organiser;
    int players = 0;
    std::optional<int> rank;
};
SEBARIS_FIELDS(TournamentSummary, (Terms),
               (id, name, format, status, round, rounds, double_, minutes, round_break_s, starts_at,
                ended_at, club, listed, weekly, real_boards, organiser, players, rank))

struct EntrantGame {
    int round = 0;
    int board = 0;
    std::optional<std::string> opponent;
    std::optional<int> opponent_place;
    bool first = false;
    std::optional<std::string> game;
    std::optional<PairingResult> result;
    bool forfeit = false;
};
SEBARIS_FIELDS(EntrantGame, (),
               (round, board, opponent, opponent_place, first, game, result, forfeit))

struct Entrant {
    int rank = 0;
    int place = 0;
    int number = 0;
    std::string name;
    bool account = false;
    std::optional<int> rating;
    double score = 0;
    std::vector<double> tiebreaks;
    int played = 0;
    bool streak = false;
    EntrantState state = EntrantState::active;
    bool bye_next = false;
    std::optional<std::string> game;
    std::optional<std::vector<EntrantGame>> games;
};
SEBARIS_FIELDS(Entrant, (),
               (rank, place, number, name, account, rating, score, tiebreaks, played, streak, state,
                bye_next, game, games))

struct Tournament : TournamentSummary {
    std::int64_t version = 0;
    bool paused = false;
    std::optional<std::int64_t> next_in_ms;
    int open_boards = 0;
    std::optional<std::string> end_reason;
    std::optional<std::string> next_week;
    bool may_organise = false;
    bool may_join = false;
    std::optional<Entrant> me;
};
SEBARIS_FIELDS(Tournament, (TournamentSummary),
               (version, paused, next_in_ms, open_boards, end_reason, next_week, may_organise,
                may_join, me))

struct Tournaments {
    std::vector<TournamentSummary> tournaments;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(Tournaments, (), (tournaments, next))

struct TournamentStandings {
    std::vector<Entrant> entries;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(TournamentStandings, (), (entries, next))

struct Pairing {
    int board = 0;
    std::string first;
    std::optional<std::string> second;
    std::optional<std::string> game;
    std::optional<PairingResult> result;
    bool forfeit = false;
    bool real_board = false;
    bool by_organiser = false;
};
SEBARIS_FIELDS(Pairing, (), (board, first, second, game, result, forfeit, real_board, by_organiser))

struct Pairings {
    std::vector<Pairing> pairings;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(Pairings, (), (pairings, next))

struct TournamentChange {
    std::optional<std::string> name;
    std::optional<bool> paused;
    std::optional<bool> weekly;
};
SEBARIS_FIELDS(TournamentChange, (), (name, paused, weekly))

struct TournamentStart {
    std::optional<int> round;
    std::optional<bool> real_boards;
};
SEBARIS_FIELDS(TournamentStart, (), (round, real_boards))

struct TournamentEntry {
    std::optional<std::string> name;
    std::optional<bool> whole_class;
    std::optional<std::vector<std::string>> without_device;
};
SEBARIS_FIELDS(TournamentEntry, (), (name, whole_class, without_device))

struct EntrantChange {
    std::optional<bool> paused;
    std::optional<bool> bye;
};
SEBARIS_FIELDS(EntrantChange, (), (paused, bye))

struct BoardResult {
    PairingResult result = PairingResult::first;
    std::optional<bool> forfeit;
};
SEBARIS_FIELDS(BoardResult, (), (result, forfeit))

struct TournamentAction {
    std::string at;
    std::optional<std::string> by;
    std::string action;
    std::optional<std::string> name;
    std::optional<std::string> opponent;
    std::optional<int> round;
    std::optional<int> board;
    std::optional<PairingResult> was;
    std::optional<PairingResult> result;
};
SEBARIS_FIELDS(TournamentAction, (), (at, by, action, name, opponent, round, board, was, result))

struct TournamentLog {
    std::vector<TournamentAction> actions;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(TournamentLog, (), (actions, next))

struct AboutTournament {
    std::string tournament;
};
SEBARIS_FIELDS(AboutTournament, (), (tournament))

namespace command {

struct WatchTournament : AboutTournament {
    static constexpr std::string_view type = "watch_tournament";
};
SEBARIS_FIELDS(WatchTournament, (AboutTournament), ())

struct UnwatchTournament : AboutTournament {
    static constexpr std::string_view type = "unwatch_tournament";
};
SEBARIS_FIELDS(UnwatchTournament, (AboutTournament), ())

}  // namespace command

namespace event {

struct TournamentChanged : AboutTournament {
    static constexpr std::string_view type = "tournament_changed";
    std::int64_t version = 0;
};
SEBARIS_FIELDS(TournamentChanged, (AboutTournament), (version))

}  // namespace event

}  // namespace sebaris::protocol
