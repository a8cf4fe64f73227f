// The messages about an account: logins, its profile, personal tokens and its export.
#pragma once

#include "sebaris/protocol/chat.hpp"
#include "sebaris/protocol/games.hpp"
#include "sebaris/protocol/lobby.hpp"
#include "sebaris/protocol/membership.hpp"
#include "sebaris/protocol/notices.hpp"
#include "sebaris/protocol/participation.hpp"
#include "sebaris/protocol/points.hpp"
#include "sebaris/protocol/reports.hpp"
#include "sebaris/protocol/study_export.hpp"

namespace sebaris::protocol {

struct Credentials {
    std::string name;
    std::string password;
};
SEBARIS_FIELDS(Credentials, (), (name, password))

struct Registration : Credentials {
    std::optional<bool> bot;
    std::optional<std::string> invite;
};
SEBARIS_FIELDS(Registration, (Credentials), (bot, invite))

struct Login {
    std::string token;
    std::string name;
    std::optional<std::string> player_id;
};
SEBARIS_FIELDS(Login, (), (token, name, player_id))

struct PasswordChange {
    std::string current_password;
    std::string password;
};
SEBARIS_FIELDS(PasswordChange, (), (current_password, password))

struct Deletion {
    std::string password;
};
SEBARIS_FIELDS(Deletion, (), (password))

struct Rating {
    Rule rule = Rule::freestyle;
    int rating = 0;
    int deviation = 0;
    bool provisional = true;
    int games = 0;
};
SEBARIS_FIELDS(Rating, (), (rule, rating, deviation, provisional, games))

struct Profile : Standing {
    bool guest = false;
    bool bot = false;
    std::string created_at;
    std::vector<Rating> ratings;
    std::optional<std::string> player_id;
    // An older server sends none of these. A mute shows only in one's own profile.
    std::optional<std::string> role;
    std::optional<bool> pupil;
    std::optional<std::string> muted_until;
};
SEBARIS_FIELDS(Profile, (Standing),
               (guest, bot, created_at, ratings, player_id, role, pupil, muted_until))

struct TokenRequest {
    std::string label;
    std::optional<bool> with_role;
};
SEBARIS_FIELDS(TokenRequest, (), (label, with_role))

struct Token {
    std::string id;
    std::string label;
    std::string created_at;
    std::optional<std::string> role;
};
SEBARIS_FIELDS(Token, (), (id, label, created_at, role))

struct NewToken : Token {
    std::string token;
};
SEBARIS_FIELDS(NewToken, (Token), (token))

struct Tokens {
    std::vector<Token> tokens;
};
SEBARIS_FIELDS(Tokens, (), (tokens))

struct Export {
    Profile profile;
    std::vector<Token> tokens;
    std::vector<std::string> blocks;
    std::vector<ExportedResult> results;
    std::vector<GameState> games;
    std::optional<std::vector<ExportedChatLine>> chat;
    std::optional<std::vector<std::string>> progress;
    std::optional<std::vector<AccountNotice>> notices;
    std::optional<std::vector<ExportedReport>> reports;
    std::optional<std::vector<Membership>> clubs;
    std::optional<std::vector<std::string>> real_names;
    std::optional<std::vector<Participation>> tournaments;
    std::optional<std::vector<ExportedStudy>> studies;
    std::optional<std::vector<ExportedExercise>> exercises;
    std::optional<std::vector<LobbySeek>> seeks;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(Export, (),
               (profile, tokens, blocks, results, games, chat, progress, notices, reports, clubs,
                real_names, tournaments, studies, exercises, seeks, next))

}  // namespace sebaris::protocol
