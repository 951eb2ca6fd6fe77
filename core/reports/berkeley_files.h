#pragma once

#include "core/reports/evaluation.h"

namespace segscope {

inline constexpr std::array berkeleyFileNames{"eval_bdry.txt",   "eval_bdry_img.txt",  "eval_bdry_thr.txt",
                                              "eval_cover.txt",  "eval_cover_img.txt", "eval_cover_th.txt",
                                              "eval_RI_VOI.txt", "eval_RI_VOI_thr.txt"};

/// Returns the text of each of the Berkeley benchmark's eval_*.txt files by name; it is empty if the file does not
/// apply.
std::map<std::string, std::string> formatBerkeleyFiles(const Evaluation& evaluation);

}  // namespace segscope
