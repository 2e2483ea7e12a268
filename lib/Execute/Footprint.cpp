#include "Execute/Footprint.h"

#include "Platform/Sandbox.h"
#include "Protocol/Relay.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

/// Empty for a path that holds nothing of the user's.
static std::string lastingName(const fs::path &given, const fs::path &runFolder) {
  static const llvm::Regex disposable(
      "^(/dev|/proc|/sys|/run|/var/cache|~/\\.cache|~/\\.qttest|~/\\.dbus)(/|$)|/\\.uuid$|"
      "/(QtProject\\.conf|recently-used\\.xbel|dconf/|gtk-[0-9])");
  // As mkstemp and QTemporaryFile name their files.
  static const llvm::Regex random("([^/][._-])[A-Za-z0-9]{6}($|[./])");
  const fs::path path = given.lexically_normal(), home = runFolder / "home";
  std::string name = path;
  if (isWithin(path, home))
    name = "~" / path.lexically_relative(home);
  else if (isWithin(path, runFolder) || !temporaryEntryOf(path).empty())
    return "";
  // Programs make sure of folders. One that was removed is no longer there.
  if (std::error_code absent; disposable.match(name) || fs::is_directory(path, absent))
    return "";
  while (random.match(name))
    name = random.sub("\\1*\\2", name);
  return name;
}

/// Files of settings, and what the toolkits look for when they show a window.
static bool isOfDesktop(const std::string &name) {
  static const llvm::Regex known(
      R"(^~/\.(config|local|local/share)/?$|^~/\.(fonts|icons|cursors|themes|drirc|gtk|X[A-Za-z]+)|)"
      R"(^~/\.config/(.*(\.[a-z]+|rc|globals)$|fontconfig|ibus|dconf|pulse|menus|)"
      R"(QtProject|kdedefaults)|^~/\.local/share/(fonts|icons|pixmaps|themes|mime|applications|)"
      R"(locale|glib-2|flatpak|hunspell|color-schemes|qlogging|QtProject|kf[56]))");
  return known.match(name);
}

void Footprint::add(const Footprint &more) {
  touched.insert(more.touched.begin(), more.touched.end());
  sought.insert(more.sought.begin(), more.sought.end());
}

Footprint footprintOf(const Uses &uses, const fs::path &folder, const fs::path &workspace) {
  Footprint footprint;
  for (const std::string &path : uses.written)
    footprint.touched.insert(lastingName(path, folder));
  for (const std::string &path : uses.loaded)
    if (!path.ends_with(".so") && !llvm::StringRef(path).contains(".so."))
      footprint.touched.insert(lastingName(path, folder));
  for (llvm::StringRef name : uses.variables)
    if (name.consume_front(relay::searchedPrefix))
      footprint.touched.emplace(name);
  if (uses.network)
    footprint.touched.insert("the network");
  // Qt looks for plug-ins beside the test, and the user's build has no more there than this one.
  for (const std::string &path : llvm::concat<const std::string>(uses.looked, uses.read))
    if (const std::string name = lastingName(path, folder);
        (name.starts_with("~/") && !isOfDesktop(name)) ||
        (fs::path(name).parent_path().filename() == "bin" && !isWithin(name, workspace)))
      footprint.sought.insert(name);
  footprint.touched.erase("");
  return footprint;
}

} // namespace guimut
