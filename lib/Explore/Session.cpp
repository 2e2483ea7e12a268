#include "Explore/Session.h"

#include "Platform/Display.h"
#include "Platform/FileStatus.h"
#include "Platform/Interrupt.h"
#include "ProbeHost/Recording.h"
#include "Protocol/Probe.h"
#include "Protocol/RemoteControl.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Program.h"

#include <fstream>

namespace guimut {

static bool isProgram(const fs::path &path) {
  const FileStatus status = statusOf(path, Links::Follow);
  return status.isFile() && status.isExecutable();
}

/// The command as it must be spelt in the throwaway folder. A document that it names by a relative
/// path is copied there, so that saving cannot reach the original.
static llvm::Expected<std::vector<std::string>> commandIn(const fs::path &work,
                                                          const Application &application) {
  std::vector<std::string> words = application.words;
  const std::string &program = words.front();
  const bool isPath = llvm::StringRef(program).contains('/');
  if (isPath ? !isProgram(application.folder / program) : !llvm::sys::findProgramByName(program))
    return makeError("cannot run " + program + ": there is no such program" +
                     (isProgram(application.folder / program) ? "; try ./" + program : ""));
  for (std::string &word : llvm::drop_begin(words, isPath ? 0 : 1)) {
    const fs::path original = (application.folder / word).lexically_normal();
    std::error_code absent;
    if (fs::path(word).is_absolute() || !fs::is_regular_file(original, absent))
      continue;
    // A QML file is the program itself, and needs the files beside it.
    if (isProgram(original) || original.extension() == ".qml") {
      word = original;
      continue;
    }
    word = original.filename();
    fs::copy_file(original, work / word, fs::copy_options::skip_existing);
  }
  return words;
}

static llvm::Error copyFilesTo(const fs::path &work, const Application &application) {
  for (const auto &[original, place] : application.files) {
    std::error_code problem;
    fs::create_directories((work / place).parent_path(), problem);
    fs::copy(original, work / place, fs::copy_options::recursive | fs::copy_options::skip_existing,
             problem);
    if (problem)
      return makeError("cannot copy " + original.string() + ": " + problem.message());
  }
  return llvm::Error::success();
}

llvm::Error checkEnforced(const Permissions &permissions) {
  if (permissions.noSandbox || availableEnforcement() != Enforcement::None)
    return llvm::Error::success();
  return makeError("this would press the program's buttons with nothing to keep it from your files "
                   "and the network: neither bubblewrap nor Landlock works here. Install "
                   "bubblewrap, or accept the risk with --no-sandbox");
}

static SandboxOptions sandboxFor(const Application &application, llvm::ArrayRef<std::string> words,
                                 const Environment &environment) {
  SandboxOptions options = application.sandbox;
  llvm::append_range(options.permissions.write, foldersOfRecording());
  // A program keeps its libraries and data near itself.
  std::vector<fs::path> named(words.begin(), words.end());
  named.insert(named.end(), {application.folder, probeFolder(application.probes)});
  for (const fs::path &path : named) {
    options.visible.push_back(temporaryEntryOf(path));
    if (isWithin(path, "/run/media"))
      options.visible.emplace_back("/run/media");
  }
  llvm::append_range(options.visible,
                     temporaryPathsIn(llvm::join(variablesWith(environment), "\n")));
  return options;
}

llvm::Error Session::launch(const Application &application, const std::string &name) {
  application.beforeStart();
  const fs::path &root = folder.path();
  fs::create_directory(root / "work");
  // Links and documents that the program opens go nowhere.
  fs::create_directory(root / "bin");
  fs::create_symlink("/bin/true", root / "bin" / "xdg-open");
  llvm::Expected<std::vector<std::string>> words = commandIn(root / "work", application);
  if (!words)
    return words.takeError();
  if (llvm::Error error = copyFilesTo(root / "work", application))
    return error;
  Environment environment;
  if (llvm::Error error = makePrivateHome(root).moveInto(environment))
    return error;
  Recording recording = {root / "traces", name, {}, application.aliases};
  recording.pathAliases.emplace_back(root, "$SESSION");
  recording.passwordFile = root / "passwords";
  recording.probes = application.probes;
  auto probe = nestedProbeEnvironment(recording);
  if (!probe)
    return probe.takeError();
  traceFolder = fs::path(probe->at(probe::traceStemVariable)).parent_path();
  environment.insert(probe->begin(), probe->end());
  environment[probe::socketVariable] = root / "socket";
  environment[probe::detailVariable] =
      std::string(application.tellsEvents ? remote::withEvents : "") + ' ' +
      (application.tellsPaint ? remote::withPaint : "");
  if (!isBeingRecorded())
    environment[probe::untracedVariable] = "1";
  environment["PWD"] = root / "work";
  environment["PATH"] = (root / "bin").string() + ":" + llvm::StringRef(getenv("PATH")).str();
  environment["BROWSER"] = "/bin/true";
  // Or else a list that is filled from a QHash or a QSet has another order at every start.
  environment["QT_HASH_SEED"] = "0";
  environment.merge(withoutServices());
  environment.insert(application.environment.begin(), application.environment.end());
  if (llvm::Error error = SocketListener::open(root / "socket").moveInto(listener))
    return error;

  if (llvm::Error error =
          Sandbox::start(root, sandboxFor(application, *words, environment), environment)
              .moveInto(sandbox))
    return error;

  // Nobody reads a pipe while a step is awaited, so the output goes to a file.
  words->insert(words->begin(), {"/bin/sh", "-c", R"(exec "$@" >"$0" 2>&1)", root / "output"});
  return Process::start({.arguments = *words,
                         .folder = root / "work",
                         .environment = environment,
                         .sandbox = sandbox.get(),
                         .timeout = timeout})
      .moveInto(process);
}

llvm::Error Session::awaitConnection() {
  const auto began = std::chrono::steady_clock::now();
  while (!(connection = listener->accept(0.05))) {
    if (interruptSignal() || process->hasEnded())
      return noteEnding();
    if (secondsSince(began) > timeout) {
      last = {Response::Hung};
      return llvm::Error::success();
    }
  }
  listener.reset();
  return receiveResponse();
}

llvm::Error Session::explainMissingWindow(const std::string &program) const {
  if (const auto problems = probeProblems(traceFolder); !problems.empty())
    return makeError(llvm::join(problems, "\n"));
  const std::string ending = last.kind == Response::Hung
                                 ? " within " + std::to_string(std::lround(timeout)) + " s"
                                 : " before it " + last.problem;
  const std::string printed = output();
  return makeError(program + " showed no window" + ending +
                   (connection
                        ? ""
                        : "; is it a Qt Widgets, Qt Quick or wxWidgets application, linked to "
                          "the toolkit's shared libraries?") +
                   (printed.empty() ? "" : "\nIt printed:\n" + printed));
}

llvm::Expected<std::unique_ptr<Session>> Session::start(const Application &application,
                                                        const std::string &name) {
  constexpr double day = 86400;
  if (application.timeout < 1 || application.timeout > day)
    return makeError("--timeout must be from 1 to 86400 seconds");
  if (llvm::Error refusal = checkEnforced(application.sandbox.permissions))
    return refusal;
  llvm::Expected<TemporaryFolder> folder = TemporaryFolder::make("guimut-app");
  if (!folder)
    return folder.takeError();
  std::unique_ptr<Session> session(new Session(std::move(*folder)));
  session->timeout = application.timeout;
  session->tellsPaint = application.tellsPaint;
  session->watchesAllFiles = application.tellsEvents;
  session->watchedFiles = application.watchedFiles;
  session->secrets = application.secrets;
  if (llvm::Error error = session->launch(application, name))
    return error;
  if (llvm::Error error = session->awaitConnection())
    return error;
  if (session->last.kind != Response::Settled && !session->last.signal)
    return session->explainMissingWindow(application.words.front());
  return session;
}

Session::~Session() {
  // The probe ends its trace and the program when the connection closes.
  if (connection && last.isRunning()) {
    connection->finishSending();
    connection->awaitInput(timeout);
  }
}

llvm::Error Session::noteEnding() {
  llvm::Expected<Ending> ending = process->wait();
  if (!ending)
    return ending.takeError();
  const bool hung = ending->kind == Ending::TimedOut;
  last = {ending->succeeded() ? Response::Quit
          : hung              ? Response::Hung
                              : Response::Crashed,
          ending->describe(), ending->kind == Ending::Signalled ? ending->code : 0};
  return llvm::Error::success();
}

llvm::Expected<std::optional<llvm::json::Value>> Session::receive() {
  while (!received.ends_with('\n')) {
    const bool ready = connection->awaitInput(timeout);
    if (interruptSignal())
      return makeError("interrupted");
    if (!ready) {
      last = {Response::Hung, "did not respond in " + std::to_string(std::lround(timeout)) + " s"};
      return std::nullopt;
    }
    if (!connection->receive(received)) {
      if (llvm::Error error = noteEnding())
        return error;
      return std::nullopt;
    }
  }
  return llvm::json::parse(std::exchange(received, {}));
}

static bool fromJSON(const llvm::json::Value &value, PendingWork &work, llvm::json::Path path) {
  llvm::json::ObjectMapper fields(value, path);
  return fields && fields.map(remoteField::kind, work.kind) &&
         fields.map(remoteField::milliseconds, work.milliseconds);
}

llvm::Error Session::receiveResponse() {
  auto answer = receive();
  if (!answer || !*answer)
    return answer.takeError();
  llvm::json::Path::Root root("the probe's answer");
  llvm::json::ObjectMapper fields(**answer, root);
  last.problem.clear();
  last.quiet = 0;
  // A refusal changes nothing, and so leaves the rest as it was.
  if (!fields || !fields.mapOptional(remoteField::problem, last.problem) ||
      !fields.mapOptional(remoteField::windows, last.windows) ||
      !fields.mapOptional(remoteField::pending, last.pending) ||
      !fields.mapOptional(remoteField::quiet, last.quiet))
    return root.getError();
  last.kind = last.problem.empty() ? Response::Settled : Response::Refused;
  if (last.kind == Response::Refused)
    return llvm::Error::success();
  last.events.clear();
  std::vector<GuiEvent> sideEffects;
  if (!fields.mapOptional(remoteField::events, last.events) ||
      !fields.map(remoteField::sideEffects, sideEffects))
    return root.getError();
  widgets.apply(*(*answer)->getAsObject());
  for (GuiEvent &effect : sideEffects)
    widgets.addSideEffect(std::move(effect));
  for (std::string &name : watchesAllFiles ? writtenFiles.all() : writtenFiles.among(watchedFiles))
    widgets.addSideEffect({verb::expectWritten, std::move(name)});
  return llvm::Error::success();
}

void Session::send(const GuiEvent &event) {
  const auto secret = event.verb == verb::type ? secrets.find(event.value) : secrets.end();
  if (secret != secrets.end())
    typedSecrets.insert(secret->second);
  connection->send(llvm::join_items(remote::fieldTerminator, event.verb, event.path,
                                    secret == secrets.end() ? event.value : secret->second,
                                    event.label, event.to) +
                   remote::fieldTerminator);
}

llvm::Error Session::perform(const GuiEvent &event) {
  send(event);
  return receiveResponse();
}

void Session::noteChecked(const GuiEvent &expectation) {
  send({remote::checked, expectation.path, "", expectation.label});
}

llvm::Error Session::finishStep() {
  const auto isShort = [](const PendingWork &work) {
    return work.kind != remote::worker && work.milliseconds <= remote::shortTimer;
  };
  return last.isRunning() && llvm::any_of(last.pending, isShort) ? perform({remote::finish, ""})
                                                                 : llvm::Error::success();
}

llvm::Error Session::tellPaint(bool wanted) {
  return last.isRunning() && std::exchange(tellsPaint, wanted) != wanted
             ? perform({remote::look, "", wanted ? remote::withPaint : ""})
             : llvm::Error::success();
}

llvm::Error Session::wait(int moment, int longestTimer, int longestRepeating) {
  return perform({remote::wait, std::to_string(longestRepeating), std::to_string(longestTimer),
                  std::to_string(moment)});
}

llvm::Expected<std::map<std::string, std::string>> Session::takePictures() {
  if (llvm::Error error = perform({remote::picture, "", folder.path()}))
    return error;
  std::map<std::string, std::string> pictures;
  for (const std::string &window : last.windows)
    if (const WidgetState *widget = widgets.at(window); widget && !widget->picture.empty())
      pictures[window] = readFileOrEmpty(folder.path() / fs::path(widget->picture).filename());
  return pictures;
}

std::vector<std::string> Session::passwords() const {
  std::vector<std::string> all = unmistakable(readPasswords(folder.path() / "passwords"));
  // Exploring types this everywhere.
  std::erase(all, remote::sampleText);
  for (const std::string &secret : typedSecrets)
    if (constexpr size_t shortestWord = 4; secret.size() >= shortestWord)
      all.push_back(secret);
  return all;
}

std::string Session::output() const {
  constexpr std::streamoff kept = 2000;
  std::ifstream file(folder.path() / "output", std::ios::ate);
  file.seekg(std::max<std::streamoff>(0, file.tellg() - kept));
  std::string printed(std::istreambuf_iterator<char>(file), {});
  for (const std::string &password : passwords())
    for (const std::string &spelling : spellingsOf(password))
      printed = replaced(printed, spelling, probe::secretMask);
  return llvm::StringRef(printed).rtrim().str();
}

} // namespace guimut
