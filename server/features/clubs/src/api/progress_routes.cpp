// A class's progress, for its teacher's page and for a spreadsheet.
#include "sebaris/ai/ladder.hpp"
#include "sebaris/clubs/csv.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/learn/lessons.hpp"

#include "progress_headings.hpp"
#include "routes.hpp"
#include "sql/pupil_progress.hpp"

namespace sebaris::server::clubs {
namespace {

/// For a teacher. The answer is small, but all that the pupils have stored is read for it.
constexpr Rate class_progress_rate{"looks at a class's progress", 120, std::chrono::seconds(2)};

enum class Separator : std::uint8_t { comma, semicolon };

Names names_of(Separator /*unused*/) {
    static constexpr auto names = std::to_array<std::string_view>({"comma", "semicolon"});
    return names;
}

Answer<protocol::ClassProgress> read_progress(Call& call, Paging paging) {
    Context& context = call.context;
    const Asker asker = asker_of(call, Right::teacher);
    if (const auto refusal = context.rates.take(class_progress_rate, asker.player()))
        co_return *refusal;

    const protocol::PupilChoice everyone;
    auto pupils = co_await context.database.read(sql::choose_pupils, asker, everyone);
    if (!pupils) co_return pupils.error();
    std::erase_if(*pupils,
                  [&](const Pupil& pupil) { return pupil.id <= PlayerId{paging.after()}; });

    protocol::ClassProgress page{.lessons = static_cast<int>(values_of<learn::Tip>().size()),
                                 .rungs = ai::rung_count};
    page.next = paging.cut(*pupils, &Pupil::id);

    // A read for each, so that other reads get in between.
    for (const Pupil& pupil : *pupils) {
        page.pupils.push_back(co_await context.database.read(sql::progress_of, pupil));
    }
    co_return page;
}

Reply get_class_progress(Call& call) {
    QueryReader query(call.request);
    const Paging paging = query.paging(100, 100);
    if (query.failure()) co_return bad_request(*query.failure());
    co_return answer_or_problem(co_await read_progress(call, paging));
}

/// In the order of the keys in headings.cmake.
std::vector<std::string> cells_of(const protocol::PupilProgress& pupil) {
    using std::to_string;

    // Only the day, which Excel reads as a date.
    const std::string seen = pupil.last_seen_at.value_or("");
    return {pupil.real_name,
            pupil.name,
            to_string(pupil.lessons),
            to_string(pupil.puzzles),
            pupil.puzzle_rating ? to_string(*pupil.puzzle_rating) : "",
            to_string(pupil.ladder),
            to_string(pupil.practice.wins),
            to_string(pupil.practice.losses),
            to_string(pupil.practice.draws),
            to_string(pupil.games.wins),
            to_string(pupil.games.losses),
            to_string(pupil.games.draws),
            to_string(pupil.points),
            seen.substr(0, seen.find('T'))};
}

Reply get_progress_file(Call& call) {
    QueryReader query(call.request);
    const bool has_commas = query.choice("separator", Separator::comma) == Separator::comma;
    auto headings = progress_headings.find(domain::folded(query.text("language").value_or("")));
    if (headings == progress_headings.end()) headings = progress_headings.find("en");
    if (query.failure()) co_return bad_request(*query.failure());

    const Paging everyone{.limit = std::numeric_limits<int>::max()};
    const auto progress = co_await read_progress(call, everyone);
    if (!progress) co_return progress.error();

    // Without the byte order mark, Excel reads the file in the computer's own code page.
    const char separator = has_commas ? ',' : ';';
    std::string file = "\uFEFF" + csv_line(headings->second, separator);
    for (const protocol::PupilProgress& pupil : progress->pupils) {
        file += csv_line(cells_of(pupil), separator);
    }

    net::Response response{.body = std::move(file)};
    response.headers = {{"Content-Type", "text/csv; charset=utf-8"},
                        {"Content-Disposition", R"(attachment; filename="sebaris-progress.csv")"}};
    co_return response;
}

}  // namespace

void install_progress_routes(Registry& registry) {
    registry.route("GET", "/api/v1/clubs/{id}/progress", Access::teacher, get_class_progress);
    registry.route("GET", "/api/v1/clubs/{id}/progress.csv", Access::teacher, get_progress_file);
}

}  // namespace sebaris::server::clubs
