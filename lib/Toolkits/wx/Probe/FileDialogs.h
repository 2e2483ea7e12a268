#pragma once

#include "Probe/Core/InputDriver.h"

#include <wx/dialog.h>
#include <wx/evtloop.h>

namespace guimut::probe {

/// Stands in for a dialog for files or folders while guimut drives the program. GTK's own is never
/// shown: it fills itself from the disk, and takes a choice only some time after that.
class OpenFileDialog {
public:
  static OpenFileDialog *current();
  /// The current one, if that is the dialog's.
  static OpenFileDialog *withHandle(const void *handle);

  explicit OpenFileDialog(wxDialog *dialog) : dialog(dialog) {}

  /// As ShowModal.
  int awaitChoice();
  /// False if it has been answered already.
  bool cancel() { return end(wxID_CANCEL); }

  void addTo(Siblings &windows) const;
  std::vector<Action> actions();

private:
  void choose(const std::string &path);
  bool end(int answer);

  wxDialog *const dialog;
  wxGUIEventLoop loop;
  bool isAnswered = false;
};

} // namespace guimut::probe
