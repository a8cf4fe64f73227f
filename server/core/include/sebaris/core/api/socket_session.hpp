// One WebSocket: who it is, its commands and their answers, and what each feature keeps for it.
#pragma once

#include "sebaris/core/api/outbox.hpp"
#include "sebaris/core/context.hpp"
#include "sebaris/core/identity.hpp"
#include "sebaris/protocol/session.hpp"

namespace sebaris::server {

/// What most commands give. The answer gets its command's id afterwards.
using Outcome = Answer<protocol::event::Ok>;

/// What a feature keeps for one socket. It is made from the `SocketSession`, and lasts as long.
class SessionPart {
public:
    virtual ~SessionPart() = default;

    /// Hears the notices about the socket's player.
    virtual void hear(const Notice& /*notice*/) {}
    /// Lets go of whatever would send the socket more.
    virtual void end() {}
};

/// Takes one command at a time, and is kept alive until it is answered.
class SocketSession final : public net::SocketListener,
                            public std::enable_shared_from_this<SocketSession> {
public:
    SocketSession(Context& given, int version) : context(given), protocol(version) {}

    Context& context;
    /// The version that the client knows.
    const int protocol;
    Outbox outbox;

    /// What its limits are counted by. It is still there when the socket has closed.
    const std::string& address() const { return address_; }

    /// Who said hello, if anyone has.
    const std::optional<Identity>& identity() const { return identity_; }
    /// For a command that needs a hello.
    const Account& account() const { return identity_->account; }
    void set_identity(Identity identity);

    /// `arguments` follow the session in the part's constructor, if this call makes it.
    template <typename Part>
    Part& part(auto&... arguments) {
        return parts_.get<Part>(*this, arguments...);
    }

    template <protocol::SocketMessage Event>
    void send(const Event& event) {
        outbox.send(protocol::encode(event));
    }

    /// As `Background::persist`, with the session kept alive meanwhile.
    void persist(Background::Chore chore);

    /// The socket has closed, or its login has ended. A part that awaits must look again
    /// afterwards.
    bool has_ended() const { return has_ended_; }
    void end();

    void on_open(net::Socket& socket) override;
    void on_message(std::string_view text, Done done) override;
    void on_binary_message() override;
    void on_close() override;

private:
    std::optional<Refusal> count_message();
    Answer<std::string> once_admitted(Answer<std::string> command);
    Task<> answer(protocol::CommandId id, Answer<std::string> command, Done done);
    void refuse(const protocol::CommandId& id, const Refusal& refusal);
    void refuse(const protocol::BadCommand& bad);

    std::string address_;
    std::optional<Identity> identity_;
    bool has_ended_ = false;
    Allowance allowance_;
    Allowance excess_;
    OneOfEach<SessionPart> parts_;
    Bus::Subscription news_;
};

}  // namespace sebaris::server
