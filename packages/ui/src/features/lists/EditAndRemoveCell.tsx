import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../primitives';

interface EditAndRemoveCellProps {
  editLabel: string;
  removeLabel: string;
  onEdit: () => void;
  onRemove: () => void;
}

export function EditAndRemoveCell(props: EditAndRemoveCellProps): ReactElement {
  return (
    <td data-numeric data-nowrap data-actions>
      <IconButton variant="quiet" size="small" label={props.editLabel} onPress={props.onEdit}>
        <Pencil />
      </IconButton>
      <IconButton variant="quiet" size="small" label={props.removeLabel} onPress={props.onRemove}>
        <Trash2 />
      </IconButton>
    </td>
  );
}
