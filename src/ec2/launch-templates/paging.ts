import { invalidPageSize, networkPaging, type PagingRules } from "../listing/paging.ts";

const LONGEST_PAGE = 200;

export const templatePaging = (ids: string): PagingRules => ({
  ...networkPaging(ids, LONGEST_PAGE),
  checkSize(size) {
    if (size < 1 || size > LONGEST_PAGE) throw invalidPageSize("MaxResults", size, `from 1 to ${LONGEST_PAGE}`);
  },
});
