#include "Toolkits/wx/Probe/FileDialogs.h"

#include "Probe/Core/FileChoice.h"
#include "Protocol/Properties.h"
#include "Protocol/Verbs.h"
#include "Toolkits/wx/Probe/Entry.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/dirdlg.h>
#include <wx/filedlg.h>
#include <wx/filename.h>

#include <gtk/gtk.h>

namespace guimut::probe {
namespace {

struct ExposedDirDialog : wxDirDialog {
  using wxDirDialog::m_path;
  using wxDirDialog::m_paths;
};

} // namespace

static constexpr char chosenFileKey[] = "guimut-chosen-file";
static OpenFileDialog *innermostFileDialog = nullptr;

OpenFileDialog *OpenFileDialog::current() { return innermostFileDialog; }

OpenFileDialog *OpenFileDialog::withHandle(const void *handle) {
  return current() && current()->dialog == handle ? current() : nullptr;
}

int OpenFileDialog::awaitChoice() {
  OpenFileDialog *outer = std::exchange(innermostFileDialog, this);
  const int answer = loop.Run();
  innermostFileDialog = outer;
  return answer;
}

bool OpenFileDialog::end(int answer) {
  if (std::exchange(isAnswered, true))
    return false;
  loop.ScheduleExit(answer);
  return true;
}

void OpenFileDialog::addTo(Siblings &windows) const {
  const auto *files = wxDynamicCast(dialog, wxFileDialog);
  Widget &entry = windows.add(dialog, "", files ? "wxFileDialog" : "wxDirDialog");
  entry.isItem = true;
  entry.properties.flag(property::visible, true);
  entry.properties.flag(property::modal, true);
  entry.properties.text(
      property::title,
      utf8(files ? files->GetMessage() : static_cast<wxDirDialog *>(dialog)->GetMessage()));
}

void OpenFileDialog::choose(const std::string &path) {
  const wxString chosen = wxString::FromUTF8(path);
  if (auto *files = wxDynamicCast(dialog, wxFileDialog)) {
    files->wxFileDialogBase::SetDirectory(wxFileName(chosen).GetPath());
    g_object_set_data_full(G_OBJECT(dialog->GetHandle()), chosenFileKey, g_strdup(path.c_str()),
                           g_free);
  } else {
    auto *folders = static_cast<wxDirDialog *>(dialog);
    folders->*&ExposedDirDialog::m_path = chosen;
    folders->*&ExposedDirDialog::m_paths = wxArrayString(1, &chosen);
  }
  end(wxID_OK);
}

std::vector<Action> OpenFileDialog::actions() {
  const auto *files = wxDynamicCast(dialog, wxFileDialog);
  const FileWanted wanted = !files                        ? FileWanted::Folder
                            : files->HasFdFlag(wxFD_SAVE) ? FileWanted::New
                                                          : FileWanted::Existing;
  return {fileAction(wanted, files ? utf8(files->GetWildcard()) : "",
                     [this](const std::string &path) { choose(path); }),
          plainAction(verb::close, [this] { cancel(); })};
}

} // namespace guimut::probe

char *guimutChosenFile(void *chooser) {
  return g_strdup(
      static_cast<char *>(g_object_get_data(G_OBJECT(chooser), guimut::probe::chosenFileKey)));
}

void *guimutChosenFiles(void *chooser) {
  char *path = guimutChosenFile(chooser);
  return path ? g_slist_append(nullptr, path) : nullptr;
}
