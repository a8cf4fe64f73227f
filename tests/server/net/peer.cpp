#include "peer.hpp"

#include <array>
#include <cerrno>
#include <memory>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <linux/tcp.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

namespace sebaris::net::testing {
namespace {

constexpr timeval patience = {.tv_sec = 60, .tv_usec = 0};

std::size_t from_big_endian(std::string_view bytes) {
    std::size_t value = 0;
    for (const char byte : bytes) {
        value = (value << 8) | static_cast<unsigned char>(byte);
    }
    return value;
}

}  // namespace

std::string get_request(std::string_view target, std::string_view headers) {
    return "GET " + std::string(target) + " HTTP/1.1\r\nHost: test\r\n" + std::string(headers) +
           "\r\n";
}

std::string handshake_request(std::string_view target, std::string_view headers) {
    return get_request(target, std::string(headers) +
                                   "Connection: keep-alive, Upgrade\r\n"
                                   "Upgrade: websocket\r\n"
                                   "Sec-WebSocket-Version: 13\r\n"
                                   "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n");
}

std::string masked_frame(Opcode opcode, std::string_view payload, bool is_last) {
    constexpr std::string_view mask = "mask";
    const std::size_t size = payload.size();

    std::string frame;
    frame += static_cast<char>(static_cast<int>(opcode) | (is_last ? 0x80 : 0));
    frame += static_cast<char>(0x80 | (size < 126 ? size : 126));
    if (size >= 126) frame += {static_cast<char>(size >> 8), static_cast<char>(size)};

    frame += mask;
    for (std::size_t at = 0; at < size; ++at) {
        frame += static_cast<char>(payload[at] ^ mask[at % mask.size()]);
    }
    return frame;
}

Peer::Peer(std::uint16_t port, const std::string& loopback) {
    const addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(loopback.c_str(), std::to_string(port).c_str(), &hints, &found) != 0) {
        throw std::invalid_argument(loopback);
    }
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> address(found, freeaddrinfo);

    descriptor_ = socket(address->ai_family, SOCK_STREAM, 0);
    setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(descriptor_, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    if (connect(descriptor_, address->ai_addr, address->ai_addrlen) != 0) {
        const int cause = errno;
        close();
        throw std::system_error(cause, std::generic_category(), "connect");
    }
}

Peer::~Peer() {
    close();
}

void Peer::close() {
    if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
}

bool Peer::send(std::string_view bytes) const {
    return std::cmp_equal(::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL),
                          bytes.size());
}

bool Peer::receive() {
    std::array<char, 65'536> piece{};
    const auto size = recv(descriptor_, piece.data(), piece.size(), 0);
    if (size < 0 && errno == EAGAIN) throw std::runtime_error("the server says nothing");

    if (size > 0) received_.append(piece.data(), size);
    return size > 0;
}

std::string Peer::take(std::size_t count) {
    while (received_.size() < count) {
        if (!receive()) throw std::runtime_error("the server closed after: " + received_);
    }

    std::string taken = received_.substr(0, count);
    received_.erase(0, count);
    return taken;
}

Answer Peer::read_head() {
    Answer answer;
    while (!answer.head.ends_with("\r\n\r\n")) {
        answer.head += take(1);
    }
    answer.status = std::stoi(answer.head.substr(answer.head.find(' ')));
    return answer;
}

Answer Peer::read_answer() {
    constexpr std::string_view length = "\r\nContent-Length:";

    Answer answer = read_head();
    if (const auto at = answer.head.find(length); at != std::string::npos) {
        answer.body = take(std::stoul(answer.head.substr(at + length.size())));
    }
    return answer;
}

Answer Peer::ask(std::string_view request) {
    send(request);
    return read_answer();
}

std::string Peer::read_to_end() {
    while (receive()) {
    }
    return std::exchange(received_, {});
}

Frame Peer::open_websocket(std::string_view headers) {
    const Answer answer = ask(handshake_request("/ws", headers));
    if (answer.status != 101) throw std::runtime_error("no upgrade: " + answer.body);
    return read_frame();
}

Frame Peer::read_frame() {
    const std::string head = take(2);
    std::size_t size = head[1] & 0x7F;
    if (size >= 126) size = from_big_endian(take(size == 126 ? 2 : 8));
    return {.opcode = static_cast<Opcode>(head[0] & 0x0F), .payload = take(size)};
}

std::string Peer::hear() {
    Frame frame = read_frame();
    for (; frame.opcode == Opcode::ping; frame = read_frame()) {
        send(masked_frame(Opcode::pong, frame.payload));
    }
    if (frame.opcode != Opcode::close) return frame.payload;

    const std::string reason = frame.payload.substr(2);
    return "close " + std::to_string(from_big_endian(frame.payload.substr(0, 2))) +
           (reason.empty() ? "" : " " + reason);
}

unsigned Peer::segments_received() const {
    tcp_info info{};
    socklen_t size = sizeof info;
    getsockopt(descriptor_, IPPROTO_TCP, TCP_INFO, &info, &size);
    return info.tcpi_data_segs_in;
}

}  // namespace sebaris::net::testing
