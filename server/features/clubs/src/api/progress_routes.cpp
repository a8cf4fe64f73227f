// A class's progress, for its teacher's page and for a spreadsheet.
#include <algorithm>

#include "sebaris/ai/ladder.hpp"
#include "sebaris/core/api/spreadsheet.hpp"
#include "sebaris/games/record.hpp"
#include "sebaris/learn/lessons.hpp"
#include "sebaris/text/csv.hpp"

#include "progress_headings.hpp"
#include "routes.hpp"
#include "sql/pupil_progress.hpp"

namespace sebaris::server::clubs {
namespace {

/// For a teacher. The answer is small, but all that the pupils have stored is read for it.
constexpr Rate class_progress_rate{"looks at a class's progress", 120, std::chrono::seconds(2)};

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
    const SheetStyle style = sheet_style(query, progress_headings);
    if (query.failure()) co_return bad_request(*query.failure());

    const Paging everyone{.limit = std::numeric_limits<int>::max()};
    const auto progress = co_await read_progress(call, everyone);
    if (!progress) co_return progress.error();

    std::vector<std::vector<std::string>> rows{style.headings};
    std::ranges::transform(progress->pupils, std::back_inserter(rows), cells_of);
    co_return games::download(text::write_csv(rows, style.separator), "text/csv; charset=utf-8",
                              "progress", "csv");
}

}  // namespace

void install_progress_routes(Registry& registry) {
    registry.route("GET", "/api/v1/clubs/{id}/progress", Access::teacher, get_class_progress);
    registry.route("GET", "/api/v1/clubs/{id}/progress.csv", Access::teacher, get_progress_file);
}

}  // namespace sebaris::server::clubs
