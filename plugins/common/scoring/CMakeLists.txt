rimando_add_common(scoring assignment.cpp counts.cpp extent.cpp text_alignment.cpp LINK ICU::uc)
