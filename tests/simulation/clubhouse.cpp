#include "clubhouse.hpp"

#include <boost/algorithm/string/split.hpp>

#include "sebaris/protocol/clubs.hpp"
#include "sebaris/protocol/reports.hpp"
#include "sebaris/protocol/studies.hpp"

#include "world.hpp"

namespace sebaris::server::simulation {
namespace {

struct Promise {
    const char* text;
    /// Finds what breaks it.
    const char* breaches;
};

constexpr auto club_promises = std::to_array<Promise>({
    {"a club or a class has an owner",
     "SELECT 1 FROM clubs WHERE number NOT IN (SELECT club FROM club_members WHERE owner = 1)"},
    // Circle 1 is that of the pupils who play, and has no class.
    {"a class and its circle have the same members", R"(
        SELECT 1 FROM (SELECT circle, player FROM club_members JOIN clubs ON number = club
                       UNION ALL SELECT circle, player FROM circle_members)
        WHERE circle > 1 GROUP BY circle, player HAVING count(*) <> 2)"},
    {"a pupil is in a class",
     "SELECT 1 FROM real_names WHERE pupil NOT IN (SELECT player FROM club_members)"},
    {"a real name goes with its pupil's release or deletion", R"(
        SELECT 1 FROM real_names JOIN players ON id = real_names.pupil
        WHERE players.pupil = 0 OR name IS NULL)"},
    {"a reset link lasts only while its maker teaches the pupil", R"(
        SELECT 1 FROM tickets WHERE issuer NOT IN (SELECT one FROM acquaintances
                                                   WHERE other = tickets.player))"},
    {"a study has its whole text, and no text outlives its study", R"(
        SELECT 1 FROM (SELECT owner, upload, bytes FROM studies
                       UNION ALL SELECT owner, upload, -length(body) FROM study_parts)
        WHERE (owner, upload) NOT IN (SELECT owner, upload FROM dropped_uploads)
        GROUP BY owner, upload HAVING sum(bytes) <> 0)"},
    {"the studies' room is counted rightly", R"(
        SELECT 1 FROM study_space
        WHERE bytes <> (SELECT coalesce(sum(length(body)), 0) FROM study_parts))"},
    {"no study's text is dropped", R"(
        SELECT 1 FROM studies JOIN dropped_uploads USING (owner, upload))"},
    {"a study is shared only with a club of its owner's", R"(
        SELECT 1 FROM studies s WHERE club IS NOT NULL AND NOT EXISTS
            (SELECT 1 FROM club_members m WHERE m.club = s.club AND player = s.owner))"},
    {"a repeated report is filed once",
     "SELECT 1 FROM reports WHERE accused > 0 GROUP BY reporter, accused HAVING count(*) > 1"},
});

std::string body_with(const std::string& key, const std::string& value) {
    return R"({")" + key + R"(": ")" + value + R"("})";
}

}  // namespace

void Clubhouse::open(std::span<const accounts::Login> adults) {
    adults_ = adults;
    for (const accounts::Login& adult : adults_) {
        world_.database.ask("UPDATE players SET role = 'teacher' WHERE id = " +
                            text_of(adult.identity.account.id));
    }
    live();
}

void Clubhouse::audit() {
    for (const auto& [text, breaches] : club_promises) {
        require(world_.database.ask(breaches) == 0, text);
    }
    require(
        world_.database.ask("SELECT count(*) FROM reports") >= std::ssize(acknowledged_reports_),
        "an acknowledged report stays, whatever becomes of its subject");
}

void Clubhouse::live() {
    if (!world_.is_open()) return;
    audit();

    // Several at once, so that they race.
    Timeline& timeline = world_.timeline;
    const accounts::Login& asker = timeline.any_of(adults_);
    const bool is_class = !timeline.one_in(3);
    for (int left = 1 + timeline.below(3); left > 0 && world_.is_up(); --left) {
        const std::string club = any_club_of(asker, is_class);
        const Wish wish = is_class ? wish_in_class(club, asker) : wish_in_club(club);

        send(asker, wish);
        if (timeline.one_in(5)) send(asker, wish);
        if (timeline.one_in(3)) send(asker, wish_about_study(club, asker));
    }
    timeline.after(timeline.up_to(2s), [this] { live(); });
}

void Clubhouse::send(const accounts::Login& asker, const Wish& wish) {
    net::Request request{.method = wish.method, .body = wish.body};
    request.headers = {{"Authorization", "Bearer " + asker.token}};
    boost::split(request.path, "api/v1" + wish.path, [](char c) { return c == '/'; });
    if (wish.deed == "class ended")
        request.query = {{"pupils", world_.timeline.one_in(2) ? "release" : "delete"}};

    world_.node().service().handle(
        std::move(request), [this, wish](const net::Response& answer) { note(wish, answer); });
}

void Clubhouse::note(const Wish& wish, const net::Response& answer) {
    world_.check(answer.status != 500, "no request about a club fails");
    if (answer.status >= 400) return;
    ++world_.counts[wish.deed];

    if (wish.deed == "report")
        acknowledged_reports_.insert(
            protocol::from_json<protocol::FiledReport>(answer.bytes())->id);
    if (wish.deed == "study saved") {
        const auto study = protocol::from_json<protocol::Study>(answer.bytes());
        world_.check(acknowledged_saves_.emplace(study->id, study->version).second,
                     "no two saves of a study make the same version");
    }
    if (wish.deed != "roster") return;

    const auto made = protocol::from_json<protocol::Pupils>(answer.bytes());
    auto& known = pupils_[wish.path.substr(0, wish.path.rfind('/'))];
    known.clear();
    for (const protocol::Pupil& pupil : made->pupils) {
        known.push_back(pupil.name.value_or(""));
    }
}

Clubhouse::Wish Clubhouse::wish_in_club(const std::string& club) {
    const std::string path = "/clubs/" + club;
    const std::string code =
        std::to_string(world_.database.ask("SELECT max(CAST(code AS INTEGER)) FROM clubs"));

    switch (world_.timeline.below(club == "0" ? 2 : 6)) {
        case 0: return {"POST", "/clubs", body_with("name", "Club"), "club"};
        case 1: return {"POST", "/clubs/join", body_with("code", code), "club joined"};
        case 2: return {"PUT", path + "/owners/" + any_adult(), "", "owner added"};
        case 3: return {"POST", path + "/handover", body_with("name", any_adult()), "hand-over"};
        default: return {"DELETE", path + "/members/" + any_adult(), "", "club left"};
    }
}

Clubhouse::Wish Clubhouse::wish_in_class(const std::string& club, const accounts::Login& teacher) {
    Timeline& timeline = world_.timeline;
    if (club == "0" || timeline.one_in(12))
        return {"POST", "/clubs", R"({"name": "4A", "class": true})", "class"};

    const std::string path = "/clubs/" + club;
    if (!pupils_.contains(path) || timeline.one_in(8))
        return {"POST", path + "/pupils", "Ali\nSiti\nAli", "roster"};

    const std::string name = timeline.any_of(pupils_.at(path));
    const std::string pupil = path + "/pupils/" + name;
    const std::string to = R"({"to": ")" + any_club_of(teacher, true) + '"';
    switch (timeline.below(11)) {
        case 0: return {"POST", pupil + "/move", to + '}', "pupil moved"};
        case 1: return {"POST", pupil + "/move", to + R"(, "stay": true})", "pupil shared"};
        case 2: return {"DELETE", path + "/members/" + name, "", "pupil taken out"};
        case 3: return {"POST", pupil + "/release", "", "pupil released"};
        case 4: return {"DELETE", pupil, "", "pupil deleted"};
        case 5: return {"POST", pupil + "/reset-link", "", "reset link"};
        case 6: return {"PUT", path + "/owners/" + any_adult(), "", "owner added"};
        case 7: return {"POST", path + "/handover", body_with("name", any_adult()), "hand-over"};
        case 8: return {"DELETE", path, "", "class ended"};
        default:
            return {"POST", "/reports", R"({"text": "Rude", "name": ")" + name + "\"}", "report"};
    }
}

Clubhouse::Wish Clubhouse::wish_about_study(const std::string& club, const accounts::Login& owner) {
    const std::string latest = " FROM studies WHERE owner = " + text_of(owner.identity.account.id) +
                               " ORDER BY number DESC LIMIT 1";
    const std::int64_t version = world_.database.ask("SELECT version" + latest);
    const std::string text =
        R"({"name": "A", "sgf": "(;GM[4]C[)" + std::to_string(++texts_written_) + "])\"";
    if (version == 0) return {"POST", "/studies", text + '}', "study"};

    const std::string path =
        "/studies/" + std::to_string(world_.database.ask("SELECT CAST(id AS INTEGER)" + latest));
    const std::string sharing = R"({"visibility": "club", "club": ")" + club + "\"}";
    if (world_.timeline.one_in(10)) return {"DELETE", path, "", "study deleted"};
    if (world_.timeline.one_in(3)) return {"PUT", path + "/sharing", sharing, "study shared"};
    return {"PUT", path, text + R"(, "version": )" + std::to_string(version) + '}', "study saved"};
}

std::string Clubhouse::any_club_of(const accounts::Login& member, bool is_class) {
    const std::string theirs = "FROM clubs JOIN club_members ON club = number WHERE player = " +
                               text_of(member.identity.account.id) +
                               (is_class ? " AND code IS NULL" : " AND code IS NOT NULL");
    const std::int64_t count = world_.database.ask("SELECT count(*) " + theirs);
    if (count == 0) return "0";

    const std::string place = std::to_string(world_.timeline.below(count));
    return std::to_string(world_.database.ask("SELECT CAST(id AS INTEGER) " + theirs +
                                              " ORDER BY number LIMIT 1 OFFSET " + place));
}

std::string Clubhouse::any_adult() {
    return world_.timeline.any_of(adults_).identity.account.name;
}

}  // namespace sebaris::server::simulation
