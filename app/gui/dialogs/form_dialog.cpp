#include "app/gui/dialogs/form_dialog.h"

#include "widgets/common/layout.h"
#include "widgets/common/theme.h"

namespace stallscope {

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
  setWindowTitle(title);
  setAttribute(Qt::WA_DeleteOnClose);
  connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::setContent(QLayout* content) {
  setLayout(makeColumnLayout({{content, 1}, buttons_}, kPadding, makeUniformMargins(16)));
  setMinimumWidth(convertLinesToPixels(32));
}

}  // namespace stallscope
