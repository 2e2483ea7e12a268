#include "Execute/Footprint.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::IsEmpty;
using testing::UnorderedElementsAre;

Footprint ofRun(const Uses &uses) { return footprintOf(uses, "/runs/1", "/project"); }

TEST(Footprint, HasLastingFilesProgramsAndTheNetwork) {
  Uses uses;
  uses.written = {"/runs/1/home/cart.txt", "/runs/1/home/.config/shop.ini", "/project/log"};
  uses.loaded = {"/opt/bin/mailer", "/usr/lib/libm.so.6", "/usr/lib/plugin.so"};
  uses.variables = {"HOME", "PATH:xdg-open"};
  uses.network = true;
  EXPECT_THAT(ofRun(uses).touched,
              UnorderedElementsAre("~/cart.txt", "~/.config/shop.ini", "/project/log",
                                   "/opt/bin/mailer", "xdg-open", "the network"));
}

TEST(Footprint, LeavesOutWhatNobodyKeeps) {
  Uses uses;
  uses.written = {"/runs/1/tmp/a",          "/tmp/b",    "/runs/1/home/.cache/c",
                  "/runs/1/home/.qttest/d", "/dev/null", "/runs/1/home/.config/QtProject.conf"};
  uses.looked = {"/runs/1/home/.fonts",
                 "/runs/1/home/.config/shop.kmessagebox",
                 "/runs/1/home/.config/Shop/shop.conf",
                 "/runs/1/home/.local/share/mime/types",
                 "/usr/share/icons/e.png",
                 "/project/build/bin/styles"};
  EXPECT_THAT(ofRun(uses).touched, IsEmpty());
  EXPECT_THAT(ofRun(uses).sought, IsEmpty());
}

TEST(Footprint, KnowsARandomNameInEachRun) {
  Uses first, second;
  first.written = {"/project/out-a8Kq2Z/saved.xml.Uy71bc"};
  second.written = {"/project/out-PPq01x/saved.xml.zz0AbC"};
  EXPECT_EQ(ofRun(first).touched, ofRun(second).touched);
}

TEST(Footprint, HasTheDocumentsAndProgramsThatWereMissing) {
  Uses uses;
  uses.looked = {"/runs/1/home/cart.txt", "/opt/bin/firefox", "/runs/1/home/.carts/",
                 "/runs/1/home/.local/share/shop", "/runs/1/home/.config/shop"};
  EXPECT_THAT(ofRun(uses).sought,
              UnorderedElementsAre("~/cart.txt", "/opt/bin/firefox", "~/.carts/",
                                   "~/.local/share/shop", "~/.config/shop"));
}

} // namespace
} // namespace guimut
