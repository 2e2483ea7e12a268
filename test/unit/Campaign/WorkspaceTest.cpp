#include "Platform/TemporaryFolder.h"
#include "Workspace/Secrets.h"
#include "Workspace/Snapshot.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>

namespace guimut {
namespace {

/// Each entry's name, type, mode and content.
std::map<std::string, std::string> listing(const fs::path &tree) {
  std::map<std::string, std::string> entries;
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(tree))
    entries[entry.path()] =
        entry.is_symlink()
            ? "link " + fs::read_symlink(entry).string()
            : std::to_string(static_cast<int>(entry.status().permissions())) +
                  (entry.is_directory() ? " folder" : " " + cantFail(readFile(entry.path())));
  return entries;
}

void changeAtRandom(const fs::path &tree, std::mt19937 &random) {
  fs::path path = tree;
  for (unsigned depth = 1 + random() % 3; depth > 0; --depth)
    if (path == tree || fs::is_directory(fs::symlink_status(path)))
      path /= std::string(1, 'a' + random() % 3);
  const bool isFile = fs::is_regular_file(fs::symlink_status(path));
  const unsigned choice = random() % 6;
  if (isFile && choice == 0)
    return fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
  if (!isFile || choice > 2)
    removeTree(path);
  if (choice <= 2)
    std::ofstream(path) << random();
  else if (choice == 3)
    fs::create_directory(path);
  else if (choice == 4)
    fs::create_symlink(std::to_string(random()), path);
}

TEST(Snapshot, UndoesAnyChanges) {
  std::mt19937 random(1);
  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const fs::path tree = folder.path() / "tree", store = folder.path() / "store";
  fs::create_directory(tree);
  Snapshot taken(tree, store);
  for (unsigned round = 0; round < 200; ++round) {
    for (unsigned change = 0; change < 4; ++change)
      changeAtRandom(tree, random);
    cantFail(taken.take());
    const auto before = listing(tree);
    Snapshot loaded(tree, store);
    ASSERT_TRUE(loaded.load());
    EXPECT_TRUE(loaded.matches(Snapshot::Scope::All));
    for (unsigned change = random() % 5; change > 0; --change)
      changeAtRandom(tree, random);
    EXPECT_EQ(loaded.matches(Snapshot::Scope::Tests), listing(tree) == before);
    cantFail(loaded.restore(Snapshot::Scope::Tests));
    ASSERT_EQ(listing(tree), before);
  }
}

TEST(Secrets, AreTheGivenValuesAndThoseNamedLikeOne) {
  Settings settings;
  settings.environment = {"LOGIN=plum-tide", "DEBUG=1", "QT_QPA_PLATFORM=offscreen", "DATA=/usr"};
  settings.cmakeOptions = {"-DKEY:STRING=fern", "-DCMAKE_BUILD_TYPE=Release", "-DTESTS=TRUE",
                           "-DCMAKE_CXX_FLAGS=-O2 -DSALT=\\\"fern-gate\\\""};
  const SecretValues secrets = findSecrets(
      settings, {"-DAPI_TOKEN:STRING=reed", "-DTYPED:UNINITIALIZED=moss", "-DNAME:STRING=counter"});
  EXPECT_EQ(maskSecrets("plum-tide fern-gate fern reed moss", secrets),
            "$LOGIN $SALT $KEY $API_TOKEN $TYPED");
  const std::string plain = "1 offscreen /usr Release TRUE -O2 counter";
  EXPECT_EQ(maskSecrets(plain, secrets), plain);
}

TEST(Secrets, AreFoundAsQtPrintsThem) {
  Settings settings;
  settings.environment = {"WORD=p\u00e4ss-77", R"(QUOTED=a"b\c42)", "LONG=" + std::string(400, 'x'),
                          "URL=pg://user:urlpass@db/x"};
  EXPECT_EQ(maskSecrets(R"(p\u00E4ss-77 p\xC3\xA4ss-77 a\"b\\c42 urlpass )" +
                            std::string(245, 'x') + "...",
                        findSecrets(settings)),
            "$WORD $WORD $QUOTED $URL $LONG...");
}

} // namespace
} // namespace guimut
