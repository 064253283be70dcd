// WebSocket and SocketIO against real servers.

#include "tests/device/Phone.h"
#include "tests/runtime/net/Loopback.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

struct SocketServers {
  SocketServers() { std::istringstream(process.waitForOutput("listening ")) >> plain >> secure >> socketIo; }

  Process process{{"node", sourcePath("tests/bindings/network/socket-servers.js"), Loopback::get().files.path()}};
  std::string plain;
  std::string secure;
  std::string socketIo;
};

/// `talk` sends each message after the answer to the last, prints every event, and ends the run with the socket.
const std::string kTalk = R"(
  function talk(socket, ...messages) {
    const next = () => (messages.length > 0 ? socket.send(messages.shift()) : socket.close(4000));
    const brief = (data) => (typeof data === 'string' ? (data.length > 99 ? data.length : data) : [data.byteLength, new Uint8Array(data)[0]]);
    socket.onopen = () => (console.log('open', socket.readyState), next());
    socket.onmessage = (event) => (show(brief(event.data)), next());
    socket.onerror = () => console.log('error', socket.readyState);
    socket.onclose = (event) => (console.log('close', socket.readyState, event.code, event.wasClean), close());
    return socket;
  }
  function listen(client, ...names) {
    for (const name of names) client.on(name, (text) => console.log(name, text && text.length > 99 ? text.length : text));
    return client;
  }
)";

struct SocketsOnline {
  std::string play(const std::string& script, const std::string& version = "3.8.5", Arguments options = {}) const {
    options.insert(options.end(), {"--frames", "900"});
    for (const std::string& host : {servers.plain, servers.secure, servers.socketIo})
      options.insert(options.end(), {"--allow-net", host});
    const std::string urls = concat("const ws = 'ws://", servers.plain, "', wss = 'wss://", servers.secure,
                                    "', io = 'http://", servers.socketIo, "';");
    return shownOn(version, urls + kTalk + script, options,
                   {{"ca.pem", Loopback::get().files.read("certificate.pem")}});
  }

  static const SocketServers& start() {
    static const SocketServers once;
    return once;
  }
  const SocketServers& servers = start();
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(sockets, SocketsOnline)

BOOST_AUTO_TEST_CASE(text_bytes_and_large_messages_go_both_ways) {
  for (const char* socket : {"new WebSocket(ws)", "new WebSocket(wss, [], 'ca.pem')"}) {
    BOOST_TEST(play(concat("talk(", socket, R"(, 'é\0字', new Uint8Array([1, 255, 3]).subarray(1), 'a'.repeat(1 << 20),
                                          new Uint8Array(1 << 20).fill(7).buffer, 'pieces');)")) ==
               R"(open 1 | "é\u0000字" | [2,255] | 1048576 | [1048576,7] | "one whole" | close 3 4000 true)");
  }
}

BOOST_AUTO_TEST_CASE(the_server_gets_an_origin_a_phones_frames_and_a_whole_reason) {
  BOOST_TEST(contains(play("talk(new WebSocket(ws), 'origin');"), concat("\"http://", servers.plain, '"')));
  // The order takes 11 bytes. A frame's header takes 14 from 64 KiB, and 8 below that.
  const std::string script = "talk(new WebSocket(ws), 'a'.repeat(100000), 'bytes');";
  BOOST_TEST(contains(play(script), "\"100025\""));
  BOOST_TEST(contains(play(script, "2.4.6"), "\"100033\""));
  BOOST_TEST(
      play("const socket = talk(new WebSocket(ws)); socket.onopen = () => socket.close(4000, 'é'.repeat(70));") ==
      "close 3 4000 true");
}

BOOST_AUTO_TEST_CASE(a_closing_server_gives_its_code_from_creator_3_6_1) {
  BOOST_TEST(play("talk(new WebSocket(ws), 'bye');", "3.6.1") == "open 1 | close 3 4001 true");
  BOOST_TEST(play("talk(new WebSocket(ws), 'bye');", "3.6.0") == "open 1 | close 3 undefined undefined");
}

BOOST_AUTO_TEST_CASE(a_dropped_link_gives_the_events_of_each_phone) {
  const std::string script = "talk(new WebSocket(ws), 'drop');";
  BOOST_TEST(play(script, "2.4.6") == "open 1 | close 3 undefined undefined");
  BOOST_TEST(play(script) == "open 1 | error 3 | close 3 2 false");
  BOOST_TEST(play(script, "3.8.5", {"--platform", "ios"}) == "open 1 | error 3 | close 3 0 true");
}

BOOST_AUTO_TEST_CASE(what_cannot_connect_gives_an_error_and_then_closes) {
  const std::string notAllowed = "'ws://" + Loopback::get().otherHost + "'";
  Loopback::get().takeRequests();
  // They are a host that is not allowed, an unknown certificate, a server of another kind, and no URL at all.
  for (const std::string& url : Arguments{notAllowed, "wss", "ws.replace('ws', 'wss')", "'nonsense'"}) {
    BOOST_TEST(play("talk(new WebSocket(" + url + "));") == "error 3 | close 3 2 false", url);
  }
  BOOST_TEST(Loopback::get().takeRequests() == "");
}

BOOST_AUTO_TEST_CASE(a_message_past_the_limit_ends_the_socket) {
  BOOST_TEST(play("talk(new WebSocket(ws), 'flood');") == "open 1 | error 3 | close 3 2 false");
  BOOST_TEST(play("talk(new WebSocket(ws), new ArrayBuffer((64 << 20) + 1));") == "open 1 | error 3 | close 3 2 false");
}

BOOST_AUTO_TEST_CASE(a_socket_has_only_the_phones_members) {
  const std::string script = R"(
    const socket = new WebSocket(ws, ['a', 'b']);
    show(socket.addEventListener, socket.binaryType, socket.onopen, socket.protocol, socket.OPEN, socket.URL === ws);
    socket.send('dropped in silence');
    socket.onopen = function (event) { show(this.protocol, Object.keys(event)); close(); };)";
  BOOST_TEST(play(script, "2.3.4") == R"(undefined undefined undefined "" undefined true | "b" ["type","target"])");
  BOOST_TEST(play(script) == R"(undefined undefined undefined "" 1 true | "a, b" ["type","target"])");
}

BOOST_AUTO_TEST_CASE(closing_while_connecting_never_opens) {
  BOOST_TEST(play("const socket = talk(new WebSocket(ws)); socket.close(); show(socket.readyState);") ==
             "2 | error 3 | close 3 2 false");
}

BOOST_AUTO_TEST_CASE(no_socket_outlives_a_restart) {
  BOOST_TEST(play(R"(
    const socket = new WebSocket(ws + '/counted');
    const isFirst = !localStorage.getItem('again');
    localStorage.setItem('again', 1);
    socket.onopen = () => (isFirst ? __restartVM() : socket.send('count'));
    socket.onclose = () => show('closed');
    socket.onmessage = ({ data }) => (data === '1' ? (show(data), close()) : socket.send('count'));)") == R"("1")");
}

BOOST_AUTO_TEST_CASE(a_plain_package_gets_the_newest_phones_socket) {
  BOOST_TEST(shownBy(concat(kTalk, "show(talk(new WebSocket('ws://", servers.plain, "'), 'drop').addEventListener);"),
                     {"--allow-net", servers.plain}) == "undefined\nopen 1\nerror 3\nclose 3 2 false");
}

BOOST_AUTO_TEST_CASE(jsbs_builtin_adds_io_and_sends_objects_as_json) {
  BOOST_TEST(printedBy(concat("const client = io.connect('http://", servers.socketIo, R"(');
    client.on('connect', () => client.emit('say', { a: 1 }));
    client.on('said', (text) => (console.log(text, io === SocketIO), close()));)"),
                       {"--allow-net", servers.socketIo}) == R"("{\"a\":1}",{"in":"/"} true)");
  BOOST_TEST(printedBy("const io = 'its own'; console.log(io);") == "its own");
}

BOOST_AUTO_TEST_CASE(socket_io_exchanges_unparsed_text) {
  BOOST_TEST(play(R"(
    const client = listen(SocketIO.connect(io + '?ignored', {}), 'error', 'said', 'message');
    client.emit('say', 'too early');
    client.on('connect', () => {
      client.emit('say', 'é');
      client.emit('say', 'a'.repeat(1 << 20));
      client.send('hi');
      client.emit('wait');
    });
    client.on('pinged', () => client.disconnect());
    client.on('disconnect', (text) => (show(text), close()));)") ==
             R"(error Client not yet connected | said "é",{"in":"/"} | said 1048589 | message "hi" | null)");
}

BOOST_AUTO_TEST_CASE(socket_io_has_namespaces) {
  BOOST_TEST(play(R"(
    const chat = SocketIO.connect(io + '/chat');
    chat.on('connect', () => chat.emit('say'));
    chat.on('said', (text) => (console.log(text), SocketIO.connect(io + '/closed').on('error', (text) => (console.log(text), close()))));)") ==
             R"("",{"in":"/chat"} | "members only")");
}

BOOST_AUTO_TEST_CASE(socket_io_disconnects_twice_when_the_server_says_so) {
  BOOST_TEST(play(R"(
    const client = SocketIO.connect(io);
    let count = 0;
    client.on('connect', () => client.emit('kick'));
    client.on('disconnect', () => ++count === 2 && (show(count), close()));)") == "2");
}

BOOST_AUTO_TEST_CASE(a_failed_socket_io_handshake_gives_an_error_and_then_disconnects) {
  const Loopback& http = Loopback::get();
  BOOST_TEST(play("listen(SocketIO.connect('" + http.httpHost + "'), 'connect', 'error', 'disconnect');", "2.4.6",
                  {"--allow-net", http.httpHost}) == "error null | disconnect null");
}

BOOST_AUTO_TEST_SUITE_END()
