#pragma once

class QWidget;

namespace segscope {

/// Creates the dialog that evaluates directories of results, or raises the existing one.
void showEvaluationDialog(QWidget& window);

}  // namespace segscope
