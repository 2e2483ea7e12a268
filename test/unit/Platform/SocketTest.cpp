#include "Platform/Socket.h"
#include "Platform/TemporaryFolder.h"

#include <gmock/gmock.h>

#include <sys/socket.h>
#include <sys/un.h>

namespace guimut {
namespace {

SocketConnection connectTo(const fs::path &path) {
  sockaddr_un address{AF_UNIX, {}};
  path.native().copy(address.sun_path, sizeof address.sun_path - 1);
  Descriptor client(socket(AF_UNIX, SOCK_STREAM, 0));
  EXPECT_EQ(connect(client.get(), reinterpret_cast<sockaddr *>(&address), sizeof address), 0);
  return SocketConnection(std::move(client));
}

TEST(Socket, CarriesBytesUntilThePeerHasGone) {
  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const SocketListener listener = cantFail(SocketListener::open(folder.path() / "socket"));
  EXPECT_FALSE(listener.accept(0));
  std::optional<SocketConnection> client = connectTo(folder.path() / "socket");
  const std::optional<SocketConnection> server = listener.accept(60);
  ASSERT_TRUE(server);
  EXPECT_FALSE(server->awaitInput(0));

  client->send("hello");
  client->finishSending();
  std::string received;
  EXPECT_TRUE(server->awaitInput(60));
  EXPECT_TRUE(server->receive(received));
  EXPECT_FALSE(server->receive(received));
  EXPECT_EQ(received, "hello");

  client.reset();
  server->send("this must not raise SIGPIPE");
}

TEST(Socket, RefusesAPathThatWouldBeCut) {
  EXPECT_THAT(toString(SocketListener::open(std::string(200, 'x')).takeError()),
              testing::HasSubstr("too long for a socket"));
}

} // namespace
} // namespace guimut
