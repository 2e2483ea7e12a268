#include "Scan/GeneratedFiles.h"

#include "Scan/ToolkitScanner.h"

namespace guimut {

static constexpr const char *nowhere = "/guimut-nowhere";

class GeneratedFiles::View : public llvm::vfs::ProxyFileSystem {
public:
  View(GeneratedFiles &files, const ParseCommand &command, Use &use)
      : ProxyFileSystem(llvm::vfs::createPhysicalFileSystem().release()), files(files),
        command(command), use(use) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &path) override {
    auto found = ProxyFileSystem::status(files.resolve(path.str(), command, use));
    return found ? llvm::vfs::Status::copyWithNewName(*found, path) : found;
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &path) override {
    return llvm::vfs::File::getWithPath(
        ProxyFileSystem::openFileForRead(files.resolve(path.str(), command, use)), path);
  }

private:
  GeneratedFiles &files;
  const ParseCommand &command;
  Use &use;
};

GeneratedFiles::GeneratedFiles(const ProjectFiles &project, std::set<fs::path> upToDate)
    : project(project), upToDate(std::move(upToDate)) {
  // Without the folder nothing is generated, and the compiler names the missing header.
  if (llvm::sys::fs::createUniqueDirectory("guimut-generated", folder))
    folder.clear();
}

GeneratedFiles::~GeneratedFiles() {
  std::error_code ignored;
  fs::remove_all(folder.c_str(), ignored);
}

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
GeneratedFiles::fileSystem(const ParseCommand &command, Use &use) {
  auto view = llvm::makeIntrusiveRefCnt<View>(*this, command, use);
  if (view->setCurrentWorkingDirectory(command.folder.native()))
    std::ignore = view->setCurrentWorkingDirectory(project.root().native());
  return view;
}

/// Whether the user's build made the header before its form was last saved.
static bool isOlderThanForm(const ProjectFiles &project, const fs::path &header,
                            const ParseCommand &command) {
  std::error_code absent;
  const fs::file_time_type made = fs::last_write_time(header, absent);
  if (absent || project.nameOf(header))
    return false;
  const std::vector<std::string> forms = project.endingIn(
      markupOfHeader(header.filename().native()), project.nameOf(command.file).value_or(""));
  return !forms.empty() && made < fs::last_write_time(project.root() / forms.front(), absent);
}

std::string GeneratedFiles::resolve(const std::string &path, const ParseCommand &command,
                                    Use &use) {
  const std::string name = fs::path(path).filename();
  const std::string formName = markupOfHeader(name);
  const bool mayBeEmpty = isListed(name, &Vocabulary::optionalIncludes);
  if (!formName.empty() && upToDate.contains(fs::path(path).lexically_normal()))
    return path;
  // What the copy's last build generated may be older than the sources.
  if (project.isInCopy(path))
    return !project.nameOf(path) && (mayBeEmpty || !project.endingIn(formName, "").empty())
               ? nowhere
               : project.originalOf(path);
  if (!path.starts_with(searchFolder) || folder.empty())
    return !formName.empty() && isOlderThanForm(project, path, command) ? nowhere : path;
  const fs::path made = folder.str().str();
  const std::lock_guard lock(mutex);

  if (mayBeEmpty) {
    consumeError(writeFile(made / "empty", ""));
    return made / "empty";
  }
  // Any folder exists below the search folder, so that "gui/" may stand before a header's name.
  if (formName.empty())
    return name.find('.') == std::string::npos && !isListed(name, &Vocabulary::bareHeaders)
               ? made.native()
               : path;
  const std::vector<std::string> forms =
      project.endingIn(formName, project.nameOf(command.file).value_or(""));
  if (forms.empty())
    return path;
  use.forms.push_back(forms.front());
  const Toolkit version = toolkitOfFlags(command.flags);
  const fs::path header = made / (digest(forms.front()) + toolkitName(version) + name);
  if (!fs::exists(header))
    if (llvm::Error failure = markupFormatOf(formName)->generateHeader(
            command.flags, project.root() / forms.front(), header))
      use.problems = toString(std::move(failure)) + "\n";
  return header;
}

} // namespace guimut
