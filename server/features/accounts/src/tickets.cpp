#include "sebaris/accounts/tickets.hpp"

#include "sebaris/accounts/invite_code.hpp"

namespace sebaris::server::accounts {
namespace {

constexpr Millis link_life = std::chrono::days(1);
/// A school year, with room to spare.
constexpr Millis card_life = std::chrono::days(400);

/// 160 bits, which still makes a small QR code.
constexpr std::size_t link_secret_length = 32;

/// 80 bits, in groups that are easy to copy from paper.
std::string new_recovery_code(Secrets& secrets) {
    std::string code = secrets.random_text(4);
    for (int group = 1; group < 4; ++group) {
        code += '-' + secrets.random_text(4);
    }
    return code;
}

}  // namespace

NewTicket new_ticket(Context& context, TicketKind kind) {
    NewTicket made{.record = {.kind = kind}};
    if (kind == TicketKind::recovery_code) {
        made.secret = new_recovery_code(context.secrets);
    } else {
        made.secret = context.secrets.random_text(link_secret_length);
        made.record.expires_at =
            context.scheduler.wall_time() + (kind == TicketKind::card ? card_life : link_life);
    }

    made.record.hash = hash_of_ticket(context, made.secret);
    return made;
}

std::string hash_of_ticket(Context& context, std::string_view secret) {
    return context.secrets.hash_token(invite_code(secret));
}

Task<std::optional<std::string>> offer_hosting(Context& context) {
    const NewTicket link = new_ticket(context, TicketKind::first_host);
    const bool is_offered = co_await context.database.write(sql::offer_hosting, link.record);
    co_return is_offered ? std::optional(link.secret) : std::nullopt;
}

}  // namespace sebaris::server::accounts
