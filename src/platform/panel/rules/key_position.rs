/// The digit or letter that a US keyboard has on the key with that code.
pub fn of(code: u32) -> Option<char> {
    // The first code of each row, from the kernel's input-event-codes.h.
    const ROWS: [(u32, &str); 4] =
        [(2, "1234567890"), (16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")];
    ROWS.into_iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(first)? as usize))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_digits_and_letters_have_a_position() {
        let found = [1, 2, 21, 28, 35, 44, 103].map(super::of);
        assert_eq!(found, [None, Some('1'), Some('y'), None, Some('h'), Some('z'), None]);
    }
}
