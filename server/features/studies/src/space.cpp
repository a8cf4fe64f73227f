#include "space.hpp"

#include "sebaris/studies/quotas.hpp"

#include "sql/uploads.hpp"

namespace sebaris::server::studies {
namespace {

constexpr Millis between_counts = std::chrono::minutes(1);

}  // namespace

Task<bool> Space::take(std::size_t bytes) {
    const auto now = context_.scheduler.steady_time();
    if (!counted_at_ || now - *counted_at_ > between_counts) {
        counted_at_ = now;
        const std::int64_t counted = co_await context_.database.read(sql::bytes_of_all_parts);
        used_ = counted;
    }

    const std::int64_t wanted = used_ + static_cast<std::int64_t>(bytes);
    if (wanted > std::int64_t{context_.limits.of(quota::study_space)} << 20) co_return false;
    used_ = wanted;
    co_return true;
}

Task<> Space::sweep() {
    while (!context_.background.is_stopping()) {
        const bool has_work = co_await context_.database.read(sql::has_dropped_uploads);
        if (!has_work) break;

        const std::int64_t freed = co_await context_.database.write(sql::delete_dropped_part);
        used_ -= freed;
    }
}

}  // namespace sebaris::server::studies
