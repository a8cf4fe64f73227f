#include "sebaris/protocol/rest.hpp"

#include "reader.hpp"
#include "writer.hpp"

namespace sebaris::protocol {

BOOST_DESCRIBE_STRUCT(Problem, (), (type, title, status, code, detail))
BOOST_DESCRIBE_STRUCT(Health, (), (status))
BOOST_DESCRIBE_STRUCT(Info, (), (version, edition, editions, public_url, registration, chat))
BOOST_DESCRIBE_STRUCT(Credentials, (), (name, password))
BOOST_DESCRIBE_STRUCT(Registration, (Credentials), (bot, invite))
BOOST_DESCRIBE_STRUCT(Login, (), (token, name))
BOOST_DESCRIBE_STRUCT(PasswordChange, (), (current_password, password))
BOOST_DESCRIBE_STRUCT(Deletion, (), (password))
BOOST_DESCRIBE_STRUCT(Wins, (), (easy, normal, expert))
BOOST_DESCRIBE_STRUCT(Best, (), (level, stones))
BOOST_DESCRIBE_STRUCT(Rating, (), (rule, rating, deviation, provisional, games))
BOOST_DESCRIBE_STRUCT(Standing, (), (rank, name, points, wins, best))
BOOST_DESCRIBE_STRUCT(Profile, (Standing), (guest, bot, created_at, ratings))
BOOST_DESCRIBE_STRUCT(LeaderboardEntry, (Standing), (rating))
BOOST_DESCRIBE_STRUCT(Leaderboard, (), (entries, next))
BOOST_DESCRIBE_STRUCT(Win, (), (edition, level, color, seed, moves))
BOOST_DESCRIBE_STRUCT(GamePage, (), (games, next))
BOOST_DESCRIBE_STRUCT(TokenRequest, (), (label))
BOOST_DESCRIBE_STRUCT(Token, (), (id, label, created_at))
BOOST_DESCRIBE_STRUCT(NewToken, (Token), (token))
BOOST_DESCRIBE_STRUCT(Tokens, (), (tokens))
BOOST_DESCRIBE_STRUCT(Blocks, (), (names))
BOOST_DESCRIBE_STRUCT(ExportedResult, (Award, Win), (created_at))
BOOST_DESCRIBE_STRUCT(Export, (), (profile, tokens, blocks, results, games, next))

template <typename Body>
std::string to_json(const Body& body) {
    Writer writer;
    writer.fields(body);
    return std::move(writer).finish();
}

template <typename Body>
Result<Body, Malformed> from_json(std::string_view json) {
    const auto object = parse_object(json);
    if (!object) return object.error();

    Body body;
    Reader reader;
    reader.fields(*object, body);
    if (const auto& failure = reader.failure()) return *failure;
    return body;
}

// Compiled here once, so that no other file needs the JSON library.
// NOLINTBEGIN(*-macro-*): an explicit instantiation cannot be written as a template.
#define SEBARIS_BODY(Body)                     \
    template std::string to_json(const Body&); \
    template Result<Body, Malformed> from_json(std::string_view)
// NOLINTEND(*-macro-*)

SEBARIS_BODY(Award);
SEBARIS_BODY(Blocks);
SEBARIS_BODY(Credentials);
SEBARIS_BODY(Deletion);
SEBARIS_BODY(Export);
SEBARIS_BODY(GamePage);
SEBARIS_BODY(GameState);
SEBARIS_BODY(Health);
SEBARIS_BODY(Info);
SEBARIS_BODY(Leaderboard);
SEBARIS_BODY(Lobby);
SEBARIS_BODY(Login);
SEBARIS_BODY(NewToken);
SEBARIS_BODY(PasswordChange);
SEBARIS_BODY(Problem);
SEBARIS_BODY(Profile);
SEBARIS_BODY(Registration);
SEBARIS_BODY(TokenRequest);
SEBARIS_BODY(Tokens);
SEBARIS_BODY(Win);

}  // namespace sebaris::protocol
