// The messages about clubs and classes, their members, and a class's pupils.
#pragma once

#include "sebaris/protocol/games.hpp"
#include "sebaris/protocol/server.hpp"

namespace sebaris::protocol {

struct NewClub {
    std::string name;
    std::optional<bool> class_;
    std::optional<std::string> key;
};
SEBARIS_FIELDS(NewClub, (), (name, class_, key))

struct MadeClub {
    std::string id;
};
SEBARIS_FIELDS(MadeClub, (), (id))

struct Club {
    std::string id;
    std::string name;
    bool class_ = false;
    /// Whether the caller is one.
    bool owner = false;
    std::vector<std::string> owners;
    int members = 0;
    int online = 0;
    std::optional<std::string> code;
    bool chat = true;
    std::string created_at;
};
SEBARIS_FIELDS(Club, (), (id, name, class_, owner, owners, members, online, code, chat, created_at))

struct Clubs {
    std::vector<Club> clubs;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(Clubs, (), (clubs, next))

struct ClubChange {
    std::optional<std::string> name;
    std::optional<bool> chat;
};
SEBARIS_FIELDS(ClubChange, (), (name, chat))

struct ClubCode {
    std::string code;
};
SEBARIS_FIELDS(ClubCode, (), (code))

struct ClubMember {
    std::string name;
    bool owner = false;
    bool online = false;
    /// These two are only for a pupil's teachers.
    std::optional<std::string> real_name;
    std::optional<bool> card;
    std::string joined_at;
};
SEBARIS_FIELDS(ClubMember, (), (name, owner, online, real_name, card, joined_at))

struct ClubMembers {
    std::vector<ClubMember> members;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(ClubMembers, (), (members, next))

struct Handover {
    std::string name;
};
SEBARIS_FIELDS(Handover, (), (name))

struct Pupil {
    std::string real_name;
    std::optional<std::string> name;
    std::optional<std::string> password;
};
SEBARIS_FIELDS(Pupil, (), (real_name, name, password))

struct Pupils {
    std::vector<Pupil> pupils;
};
SEBARIS_FIELDS(Pupils, (), (pupils))

struct RosterProblem : Problem {
    int line = 1;
    std::string cause;
};
SEBARIS_FIELDS(RosterProblem, (Problem), (line, cause))

struct PupilChange {
    std::optional<std::string> name;
    std::optional<std::string> real_name;
};
SEBARIS_FIELDS(PupilChange, (), (name, real_name))

struct PupilMove {
    std::string to;
    std::optional<bool> stay;
};
SEBARIS_FIELDS(PupilMove, (), (to, stay))

struct PupilChoice {
    /// None is the whole class.
    std::optional<std::vector<std::string>> names;
};
SEBARIS_FIELDS(PupilChoice, (), (names))

struct PupilCard {
    std::string real_name;
    std::string name;
    std::string secret;
};
SEBARIS_FIELDS(PupilCard, (), (real_name, name, secret))

struct PupilCards {
    std::vector<PupilCard> cards;
};
SEBARIS_FIELDS(PupilCards, (), (cards))

struct PupilResetLink {
    std::string secret;
    std::string expires_at;
};
SEBARIS_FIELDS(PupilResetLink, (), (secret, expires_at))

struct PupilProgress {
    std::string real_name;
    std::string name;
    int lessons = 0;
    int puzzles = 0;
    std::optional<int> puzzle_rating;
    int ladder = 0;
    Versus practice;
    Versus games;
    std::int64_t points = 0;
    std::optional<std::string> last_seen_at;
};
SEBARIS_FIELDS(PupilProgress, (),
               (real_name, name, lessons, puzzles, puzzle_rating, ladder, practice, games, points,
                last_seen_at))

struct ClassProgress {
    std::vector<PupilProgress> pupils;
    int lessons = 0;
    int rungs = 0;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(ClassProgress, (), (pupils, lessons, rungs, next))

}  // namespace sebaris::protocol
